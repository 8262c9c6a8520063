// The strip above the board: what to do, how it is going, and what to do next.
import type { ComponentChildren, JSX } from "preact";
import { HintButton } from "../coach/hint-strip";
import { formatNumber, named, t } from "../i18n/text";
import { nextStepLink } from "../training/links";
import { Icon, KeyHint } from "../ui/icons";
import { lessonLink } from "./address";
import type { ArenaSummary, Condition, Practice } from "./practice";
import { describePlace } from "./study-panel";

function describeCondition({ amount, exactly, colour }: Condition, phrase = ""): string {
  const values = { amount: formatNumber(amount), colour: named("goal.colour", colour ?? "") };
  const goal = named("goal", phrase, values);
  return exactly ? t("goal.exactly", { goal }) : goal;
}

export function describeGoal({ goal, phrases, together }: ArenaSummary): string[] {
  const conditions = goal.map((condition, index) => describeCondition(condition, phrases[index]));
  return together ? [...conditions, t("goal.together")] : conditions;
}

export function Conditions({
  summary,
  children,
}: {
  summary: ArenaSummary;
  children?: ComponentChildren;
}): JSX.Element {
  const { goal, phrases, together, holds, moves, move_limit } = summary;
  return (
    <>
      {goal.map((condition, index) => (
        <span key={condition.name} class={holds[index] ? "condition met" : "condition"}>
          <Icon name={holds[index] ? "tick" : "target"} />
          {describeCondition(condition, phrases[index])}
        </span>
      ))}
      {together && <span class="about">{t("goal.together")}</span>}
      {children}
      <span class="about">
        {move_limit > 0 ? t("moves_of", { moves, limit: move_limit }) : t("moves_made", { moves })}
      </span>
    </>
  );
}

export function GoalStrip({
  practice,
  problem,
  isPlanned,
}: {
  practice: Practice;
  problem: string;
  /** It is a step of the day's plan. */
  isPlanned: boolean;
}): JSX.Element {
  const summary = practice.summary.value;
  const { next_step, next_lesson, is_endless, ready_chain } = practice.progress.value;
  const study = practice.study.summary.value;
  // Where there are pages to turn, running out of pieces is no news.
  const verdict = next_step === "next_page" ? null : summary.verdict;
  const state =
    study.has_pages && summary.goal.length === 0 ? (
      <>
        <strong>{describePlace(study)}</strong>
        <span class="remark">{study.comment}</span>
      </>
    ) : (
      <Conditions summary={summary}>
        {is_endless && (
          <strong>
            {ready_chain > 0 ? t("endless.ready", { links: ready_chain }) : t("endless.none")}
          </strong>
        )}
      </Conditions>
    );
  const goesOnWithPlan = isPlanned && next_lesson;
  const label = next_step && t(goesOnWithPlan ? "today.onward" : next_step);
  const action = (): void => {
    if (next_lesson) {
      location.assign(isPlanned ? nextStepLink(practice.session.game) : lessonLink(next_lesson));
    } else {
      practice.command("next_step");
    }
  };
  return (
    <div class={`goal-strip ${problem ? "problem" : (verdict ?? "")}`}>
      <p role="status">
        {problem || (verdict ? <strong>{named("verdict", verdict)}</strong> : state)}
      </p>
      {!label && <HintButton hints={practice.hints} label={t("coach.ask")} />}
      {label && (
        <button type="button" class="primary" onClick={action}>
          {label}
          <KeyHint name="Enter" />
        </button>
      )}
    </div>
  );
}
