// Progress in one mode: a dot for each game, in order, and a line for the best so far.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { useRoom } from "../board/fit";
import { formatBest, t } from "../i18n/text";
import type { PastGame } from "./past-games";

const MARGIN = { left: 62, right: 14, top: 12, bottom: 12 };
const GRID_SHARES = [0, 0.5, 1];

export function Plot({ games, isRace }: { games: PastGame[]; isRace: boolean }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const { width, height } = useRoom(frame);
  const counted = games.filter(({ record }) => record > 0).reverse();
  const top = Math.max(...counted.map(({ record }) => record), 1);
  const x = (index: number): number =>
    MARGIN.left + ((index + 0.5) / counted.length) * (width - MARGIN.left - MARGIN.right);
  const y = (value: number): number =>
    MARGIN.top + (1 - value / top) * (height - MARGIN.top - MARGIN.bottom);

  const best = counted.at(-1)?.best_so_far ?? 0;
  const steps = counted.map(({ best_so_far }, index) =>
    index === 0 ? `M${x(0)} ${y(best_so_far)}` : `H${x(index)}V${y(best_so_far)}`,
  );
  return (
    <div class="plot" ref={frame}>
      {counted.length === 0 ? (
        <p class="about">{t("history.no_plot")}</p>
      ) : (
        <svg
          role="img"
          aria-label={t("history.plot", { games: counted.length, best: formatBest(best, isRace) })}
        >
          {GRID_SHARES.map((share) => (
            <g key={share}>
              <line
                x1={MARGIN.left}
                x2={width - MARGIN.right}
                y1={y(top * share)}
                y2={y(top * share)}
              />
              <text x={MARGIN.left - 6} y={y(top * share)}>
                {share === 0 ? 0 : formatBest(Math.round(top * share), isRace)}
              </text>
            </g>
          ))}
          <path d={`${steps.join("")}H${width - MARGIN.right}`} />
          {counted.map((game, index) => (
            <circle key={game.id} cx={x(index)} cy={y(game.record)} r="3.5" />
          ))}
        </svg>
      )}
    </div>
  );
}
