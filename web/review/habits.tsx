// A review's summary: the habits that cost the most, each with its moments and its lesson.
import type { JSX } from "preact";
import type { ReviewTotals } from "../coach/answers";
import type { GameName } from "../core/catalogue";
import { named, t } from "../i18n/text";
import { lessonLink } from "../practice/address";

interface Props {
  game: GameName;
  habits: ReviewTotals["habits"];
  chosen: number;
  onChoose: (number: number) => void;
}

export function Habits({ game, habits, chosen, onChoose }: Props): JSX.Element | null {
  if (habits.length === 0) {
    return null;
  }
  return (
    <ol class="habits" aria-label={t("review.habits")}>
      {habits.map(({ habit, lesson, moves, moments }) => (
        <li key={habit}>
          <p>
            <strong>{named("habit", `${game}.${habit}`)}</strong>{" "}
            <span class="about">×{moves}</span>
          </p>
          {moments.map((number) => (
            <button
              key={number}
              type="button"
              aria-pressed={number === chosen}
              onClick={() => onChoose(number)}
            >
              {t("review.move", { number })}
            </button>
          ))}
          <a class="button quiet" href={lessonLink(lesson)}>
            {t("review.lesson")}
          </a>
        </li>
      ))}
    </ol>
  );
}
