import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { GAME_NAMES, type GameName } from "../core/catalogue";
import { catalogue } from "../core/core";
import {
  bestOf,
  drills,
  type GameInProgress,
  gamesInProgress,
  modesInOrder,
} from "../core/profile";
import { formatBest, formatNumber, language, named, t } from "../i18n/text";
import { useEdges } from "../input/edges";
import { steerMenu } from "../input/menu";
import { PlayingStrip } from "../playing/strip";
import { settingsTab } from "../settings/place";
import { settings } from "../storage/settings";
import { watchOtherTabs } from "../storage/store";
import { MuteButton } from "../ui/bar";
import { Icon, IconButton } from "../ui/icons";
import { variantName } from "../ui/modes";
import { continueLink } from "../ui/route";
import { BackupOffer } from "./backup-offer";
import { SampleBoard } from "./sample-board";

const MOST_BESTS = 3;

function Bests({ game }: { game: GameName }): JSX.Element {
  const shown = modesInOrder(game)
    .slice(0, MOST_BESTS)
    .flatMap((index) => {
      const variant = catalogue.games[game].variants[index];
      return variant ? { variant, index, best: bestOf(game, index) } : [];
    });
  return (
    <dl class="bests">
      {shown.map(({ variant, index, best }) => (
        <div key={index}>
          <dt>{variantName(variant)}</dt>
          <dd>{formatBest(best, variant.race)}</dd>
        </div>
      ))}
    </dl>
  );
}

function GameCard({ game, playing }: { game: GameName; playing: GameInProgress[] }): JSX.Element {
  const picture = useRef<HTMLDivElement>(null);
  const unfinished = playing.find(
    ({ request, parked, match }) => request.game === game && !parked && !match,
  );
  return (
    <a class={`game-card ${game}`} href={unfinished ? continueLink(unfinished) : `#/${game}`}>
      {unfinished && (
        <span class="unfinished">{t("continue", { score: formatNumber(unfinished.score) })}</span>
      )}
      <div class="picture" ref={picture} aria-hidden="true">
        <SampleBoard game={game} frame={picture} />
      </div>
      <div class="words">
        <h2>{named("game", game)}</h2>
        <p>{named("pitch", game)}</p>
        <Bests game={game} />
      </div>
    </a>
  );
}

export function Home(): JSX.Element {
  useEdges((edge) => edge.down && steerMenu(edge.code));
  const [playing, setPlaying] = useState(gamesInProgress);
  useLayoutEffect(() => watchOtherTabs(() => setPlaying(gamesInProgress())), []);
  const waiting = drills().length;
  const other = language.value === "ja" ? "en" : "ja";
  return (
    <div class="screen home">
      <header>
        <span class="seal" lang="ja" aria-hidden="true">
          粒
        </span>
        <div>
          <h1>Tsubu</h1>
          <p>{t("tagline")}</p>
        </div>
        <span class="spacer" />
        <button
          type="button"
          class="quiet"
          lang={other}
          onClick={() => settings.language.set(other)}
        >
          {named("language", other)}
        </button>
        <MuteButton />
        <IconButton
          icon="settings"
          label={t("settings")}
          onClick={() => {
            settingsTab.value = "general";
          }}
        />
      </header>
      <main class="game-cards">
        {GAME_NAMES.map((game) => (
          <GameCard key={game} game={game} playing={playing} />
        ))}
      </main>
      <PlayingStrip games={playing} />
      <nav class="more">
        <a class="button primary" href="#/versus">
          <Icon name="swords" />
          {t("versus")}
        </a>
        <a class="button" href="#/practice">
          <Icon name="target" />
          {t("practice")}
          {waiting > 0 && (
            <span class="count" title={t("drills")}>
              {waiting}
            </span>
          )}
        </a>
        <a class="button" href="#/daily">
          <Icon name="calendar" />
          {t("daily.short")}
        </a>
        <a class="button" href="#/history">
          <Icon name="chart" />
          {t("history")}
        </a>
      </nav>
      <BackupOffer />
    </div>
  );
}
