// The day's plan in one line, for the home screen.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { named, t } from "../i18n/text";
import { useIdleReviews } from "./idle";
import { stepLink } from "./links";
import { type Plan, type Step, todaysPlan } from "./standing";

export function describeStep({ theme }: Plan, { name, wanted }: Step): string {
  return name === "puzzles" && theme
    ? t("today.themed", { count: wanted, theme: named("theme", theme) })
    : named("today", name, { count: wanted });
}

export function Streak({ days }: { days: number }): JSX.Element {
  return (
    <p class={days > 0 ? "streak lit" : "streak"}>
      <strong>{days}</strong>
      {t("today.streak")}
    </p>
  );
}

export function heading({ game, minutes, next }: Plan): string {
  return next === null
    ? named("game", game)
    : t("today.heading", { game: named("game", game), minutes });
}

export function TodayLine(): JSX.Element {
  const { reviewed } = useIdleReviews();
  const plan = useMemo(todaysPlan, [reviewed]);
  const next = plan.steps.find(({ name }) => name === plan.next);
  return (
    <>
      <Streak days={plan.streak} />
      <div>
        <p>
          {heading(plan)}
          <span class="steps-done" aria-hidden="true">
            {plan.steps.map(({ name, done, wanted }) => (
              <i key={name} class={done === wanted ? "lit" : ""} />
            ))}
          </span>
        </p>
        <h2>{next ? describeStep(plan, next) : t("today.done")}</h2>
      </div>
      <a
        class={next ? "button primary" : "button"}
        href={next ? stepLink(plan, next.name) : `#/progress?game=${plan.game}`}
      >
        {t(next ? "today.go" : "progress")}
      </a>
    </>
  );
}
