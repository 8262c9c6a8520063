import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { GAME_NAMES, type GameName } from "../core/catalogue";
import { catalogue, core, page } from "../core/core";
import { bestOf, type GameInProgress, gamesInProgress, modesInOrder } from "../core/profile";
import { formatBest, type Key, language, named, t } from "../i18n/text";
import { useEdges } from "../input/edges";
import { steerMenu } from "../input/menu";
import { describeStanding } from "../playing/game-link";
import { PlayingStrip } from "../playing/strip";
import { SettingsButton } from "../settings/button";
import { settings } from "../storage/settings";
import { watchOtherTabs } from "../storage/store";
import { MuteButton } from "../ui/bar";
import { Icon, type IconName } from "../ui/icons";
import { later } from "../ui/later";
import { variantName } from "../ui/modes";
import { continueLink, ENDLESS_LINK } from "../ui/route";
import { BackupOffer } from "./backup-offer";
import { SampleBoard } from "./sample-board";

const MOST_BESTS = 2;

/** Under each card, the way to train that its players use most. */
const SIDE_DOORS: Record<GameName, [label: Key, link: string]> = {
  stones: ["endless", ENDLESS_LINK],
  blocks: ["puzzles", "#/puzzles?game=blocks"],
  cube: ["puzzles", "#/puzzles?game=cube"],
};

const PLACES: [label: Key, icon: IconName, link: string][] = [
  ["versus", "swords", "#/versus"],
  ["train", "target", "#/train"],
  ["study", "bulb", "#/practice?mode=classic&paste"],
  ["daily.short", "calendar", "#/daily"],
  ["history", "chart", "#/history"],
];

const TodayLine = later(
  async () => (await import(/* webpackChunkName: "today" */ "../training/today")).TodayLine,
);

/** What a game is, until the player has a best in it. */
function Bests({ game }: { game: GameName }): JSX.Element {
  const bests = modesInOrder(game).flatMap((index) => {
    const variant = catalogue.games[game].variants[index];
    const best = bestOf(game, index);
    return variant && best > 0 ? { variant, index, best } : [];
  });
  return bests.length === 0 ? (
    <p>{named("pitch", game)}</p>
  ) : (
    <dl class="bests">
      {bests.slice(0, MOST_BESTS).map(({ variant, index, best }) => (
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
  const [label, link] = SIDE_DOORS[game];
  return (
    <div class="game-place">
      <a class={`game-card ${game}`} href={unfinished ? continueLink(unfinished) : `#/${game}`}>
        {unfinished && (
          <span class="unfinished">{t("continue", { score: describeStanding(unfinished) })}</span>
        )}
        <div class="picture" ref={picture} aria-hidden="true">
          <SampleBoard game={game} frame={picture} />
        </div>
        <div class="words">
          <h2>{named("game", game)}</h2>
          <Bests game={game} />
        </div>
      </a>
      <a class="side-door" href={link}>
        {t(label)}
      </a>
    </div>
  );
}

function Welcome(): JSX.Element {
  return (
    <>
      <div>
        <h2>{t("welcome")}</h2>
        <p>{t("welcome.about")}</p>
      </div>
      <a class="button primary" href="#/practice?lesson=stones/first-chain&today">
        {t("welcome.start")}
      </a>
    </>
  );
}

export function Home(): JSX.Element {
  useEdges((edge) => edge.down && steerMenu(edge.code));
  const [playing, setPlaying] = useState(gamesInProgress);
  useLayoutEffect(() => watchOtherTabs(() => setPlaying(gamesInProgress())), []);
  const [isNew] = useState(() => core.player_is_new(page));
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
        <SettingsButton tab="general" />
      </header>
      <section class="next-step" aria-label={t("train")}>
        {isNew ? <Welcome /> : <TodayLine />}
      </section>
      <PlayingStrip games={playing} />
      <main class="game-cards">
        {GAME_NAMES.map((game) => (
          <GameCard key={game} game={game} playing={playing} />
        ))}
      </main>
      <nav class="more">
        {PLACES.map(([label, icon, link]) => (
          <a key={label} class="button" href={link}>
            <Icon name={icon} />
            {t(label)}
          </a>
        ))}
      </nav>
      <BackupOffer />
    </div>
  );
}
