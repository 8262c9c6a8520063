// How the player stood after each move, with the worst moves marked. It is also the timeline.
import type { JSX } from "preact";
import type { ReviewedMove } from "../coach/answers";
import { t } from "../i18n/text";
import { GradeMark } from "./grade";

const FULL_WORTH = 1000;
const MOST_MARKS = 14;

interface Props {
  moves: ReviewedMove[];
  /** How many moves there will be. */
  total: number;
  chosen: number;
  onChoose: (number: number) => void;
}

export function Graph({ moves, total, chosen, onChoose }: Props): JSX.Element {
  const across = (number: number): number => (total > 1 ? (number - 1) / (total - 1) : 0.5);
  const points = moves.map(({ number, worth }) => `${across(number)},${1 - worth / FULL_WORTH}`);
  const marked = moves
    .filter(({ sound }) => !sound)
    .sort((a, b) => b.loss - a.loss)
    .slice(0, MOST_MARKS)
    .reverse();
  return (
    <div class="graph">
      <p class="about">{t("review.graph")}</p>
      <div class="graph-field">
        <input
          type="range"
          aria-label={t("replay.timeline")}
          min={1}
          max={total}
          value={chosen}
          onInput={(event) => onChoose(event.currentTarget.valueAsNumber)}
        />
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,1 ${points.join(" ")} ${across(Math.max(moves.length, 1))},1`} />
          <polyline points={points.join(" ")} />
          <path d={`M${across(chosen)} 0v1`} />
        </svg>
        {marked.map(({ number, worth, grade }) => (
          <span key={number} style={{ "--at": across(number), "--height": worth / FULL_WORTH }}>
            <GradeMark grade={grade} />
          </span>
        ))}
      </div>
    </div>
  );
}
