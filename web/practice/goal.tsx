// The strip above the board: what to do, how it is going, and what to do next.
import type { JSX } from "preact";
import { HintButton } from "../coach/hint-strip";
import { formatNumber, named, t } from "../i18n/text";
import { Icon, KeyHint } from "../ui/icons";
import { lessonLink } from "./address";
import type { ArenaSummary, Condition, Practice } from "./practice";

export function conditionKey(name: string): string {
  return name.replace(/\W/g, "_");
}

function describeCondition({ name, amount }: Condition): string {
  return named("goal", conditionKey(name), { amount: formatNumber(amount) });
}

function Conditions({ summary }: { summary: ArenaSummary }): JSX.Element {
  const { goal, holds, moves, move_limit } = summary;
  return (
    <>
      {goal.map((condition, index) => (
        <span key={condition.name} class={holds[index] ? "condition met" : "condition"}>
          <Icon name={holds[index] ? "tick" : "target"} />
          {describeCondition(condition)}
        </span>
      ))}
      <span class="about">
        {move_limit > 0 ? t("moves_of", { moves, limit: move_limit }) : t("moves_made", { moves })}
      </span>
    </>
  );
}

export function GoalStrip({
  practice,
  problem,
}: {
  practice: Practice;
  problem: string;
}): JSX.Element {
  const summary = practice.summary.value;
  const { verdict } = summary;
  const { next_step, next_lesson } = practice.progress.value;
  const label = next_step && t(next_step);
  const action = (): void =>
    next_lesson ? location.assign(lessonLink(next_lesson)) : practice.command("next_step");
  return (
    <div class={`goal-strip ${problem ? "problem" : (verdict ?? "")}`}>
      <p role="status">
        {problem ||
          (verdict ? (
            <strong>{named("verdict", verdict)}</strong>
          ) : (
            <Conditions summary={summary} />
          ))}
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
