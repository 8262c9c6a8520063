import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { GAME_NAMES, type GameName } from "../core/catalogue";
import { catalogue } from "../core/core";
import { bestOf, drills, unfinishedGame } from "../core/profile";
import { formatBest, formatNumber, language, named, t } from "../i18n/text";
import { useEdges } from "../input/edges";
import { steerMenu } from "../input/menu";
import { settingsTab } from "../settings/dialog";
import { settings } from "../storage/settings";
import { MuteButton } from "../ui/bar";
import { Icon, IconButton } from "../ui/icons";
import { variantName } from "../ui/modes";
import { linkFor } from "../ui/route";
import { SampleBoard } from "./sample-board";

const MOST_BESTS = 3;

function Bests({ game }: { game: GameName }): JSX.Element {
  const all = catalogue.games[game].variants.map((variant, index) => ({
    variant,
    index,
    best: bestOf(game, index),
  }));
  // Modes that have been played come first.
  const shown = [...all].sort((a, b) => Math.sign(b.best) - Math.sign(a.best)).slice(0, MOST_BESTS);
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

function GameCard({ game }: { game: GameName }): JSX.Element {
  const picture = useRef<HTMLDivElement>(null);
  const unfinished = unfinishedGame(game);
  return (
    <a class={`game-card ${game}`} href={unfinished ? linkFor(unfinished.request) : `#/${game}`}>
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
          <GameCard key={game} game={game} />
        ))}
      </main>
      <nav class="more">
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
    </div>
  );
}
