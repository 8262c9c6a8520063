// A game's live figures, its splits, and the plot of its pace.
import type { JSX } from "preact";
import { Figure, Panel } from "../board/gauges";
import { formatTime, t } from "../i18n/text";
import { FIGURE_NAMES, figureShown } from "../storage/settings";
import type { GameController } from "./game-controller";

interface Props {
  game: GameController;
}

/** Those that the player has picked. Unless they say otherwise, a game against the clock has its pace. */
export function liveFigureNames(game: GameController): string[] {
  const { figures } = game.log.value;
  const { counts_down } = game.presenter.session.variant;
  const isShown = (name: (typeof FIGURE_NAMES)[number]): boolean => {
    const choice = figureShown[name].value;
    return choice === "auto" ? name === "pace" && counts_down : choice === "shown";
  };
  return FIGURE_NAMES.filter((name) => name in figures && isShown(name));
}

export function LiveFigures({ game }: Props): JSX.Element {
  const { figures } = game.log.value;
  return (
    <>
      {liveFigureNames(game).map((name) => (
        <Figure key={name} name={name} value={figures[name]} />
      ))}
    </>
  );
}

/** As a runner's watch has it: less than 0 is quicker. */
export function formatGap(milliseconds: number): string {
  const sign = milliseconds === 0 ? "" : milliseconds > 0 ? "+" : "−";
  return `${sign}${(Math.abs(milliseconds) / 1000).toFixed(2)}`;
}

function SplitList({ game, count }: Props & { count: number }): JSX.Element {
  const theirs = game.rivalSplits.value;
  return (
    <dl class="splits">
      {game.log.value.splits.slice(-count).map(({ progress, time }) => {
        const rival = theirs.find((split) => split.progress === progress);
        return (
          <div key={progress}>
            <dt>{progress}</dt>
            <dd>{formatTime(time, 2)}</dd>
            {rival && (
              <dd class={time > rival.time ? "behind" : "ahead"}>{formatGap(time - rival.time)}</dd>
            )}
          </div>
        );
      })}
    </dl>
  );
}

export function LastSplit({ game }: Props): JSX.Element | null {
  return game.log.value.splits.length === 0 ? null : (
    <Panel name="split">
      <SplitList game={game} count={1} />
    </Panel>
  );
}

export function PacePlot({ game }: Props): JSX.Element | null {
  const paces = game.pace();
  const fastest = Math.max(...paces);
  if (fastest <= 0) {
    return null;
  }
  const points = paces.map((pace, index) => `${index},${fastest - pace}`).join(" ");
  const last = paces.length - 1;
  return (
    <figure class="pace-plot">
      <svg viewBox={`0 0 ${last} ${fastest}`} preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,${fastest} ${points} ${last},${fastest}`} />
        <polyline points={points} />
      </svg>
      <figcaption class="about">{t("pace_plot", { pace: (fastest / 100).toFixed(2) })}</figcaption>
      <SplitList game={game} count={Infinity} />
    </figure>
  );
}
