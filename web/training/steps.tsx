// The day's plan, step by step.
import type { JSX } from "preact";
import { lessonProse } from "../i18n/lessons";
import { t } from "../i18n/text";
import { Icon } from "../ui/icons";
import { stepLink } from "./links";
import type { Plan } from "./standing";
import { describeStep, heading, Streak } from "./today";

export function TodaySteps({ plan }: { plan: Plan }): JSX.Element {
  return (
    <section class="sheet today">
      <header>
        <Streak days={plan.streak} />
        <h2>{plan.next ? heading(plan) : t("today.done")}</h2>
      </header>
      {plan.steps.map((step, index) => (
        <a
          key={step.name}
          class="row"
          href={stepLink(plan, step.name)}
          aria-current={step.name === plan.next ? "step" : undefined}
        >
          <span class={step.done === step.wanted ? "badge done" : "badge"}>
            {step.done === step.wanted ? <Icon name="tick" /> : index + 1}
          </span>
          <span class="name">
            {describeStep(plan, step)}
            {step.name === "lesson" && plan.lesson && (
              <small>{lessonProse(plan.lesson, "title")}</small>
            )}
          </span>
          <span class="about">{`${step.done} / ${step.wanted}`}</span>
        </a>
      ))}
    </section>
  );
}
