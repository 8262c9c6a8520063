// The review in figures: accuracy, the count of each grade, finesse, and every move.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { GRADES, type ReviewedMove, type ReviewTotals } from "../coach/answers";
import { named, t } from "../i18n/text";
import { GradeMark } from "./grade";
import type { GameReview } from "./review";

// A long game's list shows one stretch at a time.
const MOVES_A_PAGE = 300;

export function Totals({ totals }: { totals?: ReviewTotals }): JSX.Element {
  const finesse = totals?.finesse;
  return (
    <div class="totals">
      <p class="accuracy">
        <strong>{totals?.accuracy ?? "–"}</strong>
        <span class="about">{t("review.accuracy")}</span>
      </p>
      <dl class="grades">
        {GRADES.map((grade) => (
          <div key={grade}>
            <dt>
              <GradeMark grade={grade} />
              {named("grade", grade)}
            </dt>
            <dd>{totals?.grades[grade] ?? 0}</dd>
          </div>
        ))}
      </dl>
      {finesse && <p class="about finesse">{t("review.finesse", finesse)}</p>}
    </div>
  );
}

export function ProgressBar({ review }: { review: GameReview }): JSX.Element | null {
  const { state } = review.progress.value;
  const counts = { moves: review.moves.length, limit: review.result.moves };
  if (state !== "running") {
    return state === "stopped" ? <p class="about">{t("review.stopped", counts)}</p> : null;
  }
  return (
    <div class="reviewing">
      <label class="about">
        {t("review.progress", counts)}
        <progress value={counts.moves} max={counts.limit} />
      </label>
      <button type="button" class="quiet" onClick={() => review.stop()}>
        {t("review.stop")}
      </button>
    </div>
  );
}

interface ListProps {
  moves: ReviewedMove[];
  chosen: number;
  onChoose: (number: number) => void;
}

export function MoveList({ moves, chosen, onChoose }: ListProps): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const first = Math.floor((chosen - 1) / MOVES_A_PAGE) * MOVES_A_PAGE;
  useLayoutEffect(() => {
    const box = list.current;
    const item = box?.querySelector<HTMLElement>("[aria-current=true]");
    if (box && item) {
      const highest = item.offsetTop + item.offsetHeight - box.clientHeight;
      box.scrollTop = Math.min(Math.max(box.scrollTop, highest), item.offsetTop);
    }
  }, [chosen]);
  return (
    <ol class="move-list" ref={list} aria-label={t("review.moves")}>
      {moves
        .slice(first, first + MOVES_A_PAGE)
        .map(({ number, grade, technique, presses, fewest }) => (
          <li key={number}>
            <button
              type="button"
              class={presses === fewest ? grade : `${grade} wasteful`}
              tabIndex={number === chosen ? 0 : -1}
              aria-current={number === chosen}
              aria-label={`${t("review.move", { number })}: ${named("grade", grade)}`}
              onClick={() => onChoose(number)}
            >
              {number}
              <GradeMark grade={grade} praised={technique !== null} />
            </button>
          </li>
        ))}
    </ol>
  );
}
