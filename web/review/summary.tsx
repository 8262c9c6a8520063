// A review's summary: the habits that cost the most, the best moments, and where a race's time went.
import type { JSX } from "preact";
import type { RaceTime, ReviewTotals } from "../coach/answers";
import type { GameName } from "../core/catalogue";
import { describeReasons, named, t } from "../i18n/text";
import { lessonLink } from "../practice/address";

interface Choice {
  chosen: number;
  onChoose: (number: number) => void;
}

function Moments({ numbers, chosen, onChoose }: Choice & { numbers: number[] }): JSX.Element {
  return (
    <>
      {numbers.map((number) => (
        <button
          key={number}
          type="button"
          aria-pressed={number === chosen}
          onClick={() => onChoose(number)}
        >
          {t("review.move", { number })}
        </button>
      ))}
    </>
  );
}

function TimeSpent({ time, ...choice }: Choice & { time: RaceTime }): JSX.Element {
  const parts = Object.entries(time.spent).filter(([, spent]) => spent > 0);
  return (
    <section class="summary race-time">
      <h2>{t("review.time")}</h2>
      <dl>
        {parts.map(([way, spent]) => (
          <div key={way} style={{ "--share": spent / time.total }}>
            <dt>{named("review.spent", way)}</dt>
            <dd>{t("review.seconds", { seconds: (Math.floor(spent / 100) / 10).toFixed(1) })}</dd>
          </div>
        ))}
      </dl>
      <div class="moments">
        <span class="about">{t("review.slowest")}</span>
        <Moments numbers={time.slowest} {...choice} />
      </div>
    </section>
  );
}

interface Props extends Choice {
  game: GameName;
  totals: ReviewTotals;
}

export function Summary({ game, totals, ...choice }: Props): JSX.Element {
  const { habits, best_moments, time } = totals;
  return (
    <div class="summaries">
      {habits.length > 0 && (
        <section class="summary habits">
          <h2>{t("review.habits")}</h2>
          {habits.map(({ habit, lesson, moves, moments }) => (
            <div key={habit} class="moments">
              <p>
                <strong>{named("habit", `${game}.${habit}`)}</strong>{" "}
                <span class="about">×{moves}</span>
              </p>
              <Moments numbers={moments} {...choice} />
              <a class="button quiet" href={lessonLink(lesson)}>
                {t("review.lesson")}
              </a>
            </div>
          ))}
        </section>
      )}
      {best_moments.length > 0 && (
        <section class="summary best-moments">
          <h2>{t("review.best_moments")}</h2>
          {best_moments.map(({ number, technique }) => (
            <div key={number} class="moments">
              <Moments numbers={[number]} {...choice} />
              <span>{describeReasons([technique])}</span>
            </div>
          ))}
        </section>
      )}
      {time && <TimeSpent time={time} {...choice} />}
    </div>
  );
}
