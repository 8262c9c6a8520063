// One measure over the days or weeks, with its latest value.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { useRoom } from "../board/fit";
import { language, named, t } from "../i18n/text";
import type { Measure, Progress } from "./standing";

const MARGIN = { left: 40, right: 10, top: 10, bottom: 22 };
// A plot is at least this tall, so that a small wobble does not look like a trend.
const LEAST_SPANS: Record<Measure, number> = { accuracy: 20, puzzles: 200, versus: 200, speed: 40 };

function format(measure: Measure, value: number): string {
  return measure === "speed" ? (value / 100).toFixed(2) : String(value);
}

function formatDay(date = ""): string {
  const options = { month: "short", day: "numeric", timeZone: "UTC" } as const;
  return new Date(date).toLocaleDateString(language.value, options);
}

export function TrendPlot({
  progress,
  measure,
}: {
  progress: Progress;
  measure: Measure;
}): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const { width, height } = useRoom(frame);
  const { periods, days } = progress;
  const points = periods.flatMap((period, index) => {
    const value = period[measure];
    return value === null ? [] : [{ index, value }];
  });
  const values = points.map(({ value }) => value);
  const step = LEAST_SPANS[measure] / 4;
  const top = Math.max(Math.ceil(Math.max(...values) / step) * step, LEAST_SPANS[measure]);
  const bottom = Math.min(
    Math.floor(Math.min(...values) / step) * step,
    top - LEAST_SPANS[measure],
  );
  const x = (index: number): number =>
    MARGIN.left + ((index + 0.5) / periods.length) * (width - MARGIN.left - MARGIN.right);
  const y = (value: number): number =>
    MARGIN.top + ((top - value) / (top - bottom)) * (height - MARGIN.top - MARGIN.bottom);
  const name = named("progress", measure);
  return (
    <section class="sheet">
      <p class="figure">
        <small>{`${name} · ${t(days > 1 ? "progress.weekly" : "progress.daily")}`}</small>
        {format(measure, values.at(-1) ?? 0)}
      </p>
      <div class="plot" ref={frame}>
        <svg
          role="img"
          aria-label={`${name}: ${values.map((each) => format(measure, each)).join(", ")}`}
        >
          {[bottom, top].map((value) => (
            <g key={value}>
              <line x1={MARGIN.left} x2={width - MARGIN.right} y1={y(value)} y2={y(value)} />
              <text x={MARGIN.left - 6} y={y(value)}>
                {format(measure, value)}
              </text>
            </g>
          ))}
          <text class="first" x={MARGIN.left} y={height - 8}>
            {formatDay(periods[0]?.date)}
          </text>
          <text x={width - MARGIN.right} y={height - 8}>
            {formatDay(periods.at(-1)?.date)}
          </text>
          <path d={`M${points.map(({ index, value }) => `${x(index)} ${y(value)}`).join("L")}`} />
          {points.map(({ index, value }) => (
            <circle key={index} cx={x(index)} cy={y(value)} r={3.5} />
          ))}
        </svg>
      </div>
    </section>
  );
}
