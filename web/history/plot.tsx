// Progress in one mode: a dot for each game, in order, and a line for the best so far.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { useRoom } from "../board/fit";
import { formatBest, t } from "../i18n/text";
import type { ModeHistory } from "./past-games";

const MARGIN = { left: 62, right: 14, top: 12, bottom: 12 };
const MANY_DOTS = 120;
const GRID_SHARES = [0, 0.5, 1];

export function Plot({ history, isRace }: { history: ModeHistory; isRace: boolean }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const { width, height } = useRoom(frame);
  const { dots } = history;
  const top = Math.max(...dots.flat(), 1);
  const x = (index: number): number =>
    MARGIN.left + ((index + 0.5) / dots.length) * (width - MARGIN.left - MARGIN.right);
  const y = (value: number): number =>
    MARGIN.top + (1 - value / top) * (height - MARGIN.top - MARGIN.bottom);

  const best = dots.at(-1)?.[1] ?? 0;
  const steps = dots.map(([, bestSoFar], index) =>
    index === 0 ? `M${x(0)} ${y(bestSoFar)}` : `H${x(index)}V${y(bestSoFar)}`,
  );
  return (
    <div class="plot" ref={frame}>
      {dots.length === 0 ? (
        <p class="about">{t("history.no_plot")}</p>
      ) : (
        <svg
          role="img"
          aria-label={t("history.plot", { games: history.counted, best: formatBest(best, isRace) })}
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
          {dots.map(([record], index) => (
            <circle
              key={index}
              cx={x(index)}
              cy={y(record)}
              r={dots.length > MANY_DOTS ? 2 : 3.5}
            />
          ))}
        </svg>
      )}
    </div>
  );
}
