// The strip above the board: what to do, how it is going, and what to do next.
import type { JSX } from "preact";
import { HintButton } from "../coach/hint-strip";
import type { ArenaSummary, Condition } from "../core/arena";
import { courseOf } from "../core/lessons";
import { formatNumber, named, t } from "../i18n/text";
import { Icon, KeyHint } from "../ui/icons";
import { lessonLink } from "./address";
import type { Practice } from "./practice";

export function conditionKey(name: string): string {
  return name.replace(/\W/g, "_");
}

function describeCondition({ name, amount }: Condition): string {
  return named("goal", conditionKey(name), { amount: formatNumber(amount) });
}

// What Enter does now, if anything.
function nextStep(practice: Practice, summary: ArenaSummary): [string, () => void] | undefined {
  const { lesson } = practice;
  const retry = (): void => practice.command("reset");
  if (summary.waiting) {
    return [t("next_link"), () => practice.command("step")];
  }
  if (summary.verdict === "out_of_pieces" && summary.goal.length === 0) {
    return [t("deal_more"), () => practice.setOptions({ dealing: true })];
  }
  if (summary.verdict === "solved" && lesson && !practice.demonstration.hasHelped) {
    const course = courseOf(lesson.game);
    const next = course[course.indexOf(lesson) + 1];
    if (next) {
      return [t("next_lesson"), () => location.assign(lessonLink(next))];
    }
  }
  if (summary.verdict === null || summary.moves === 0) {
    return undefined;
  }
  return [t(practice.demonstration.hasHelped ? "try_yourself" : "try_again"), retry];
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
  const [label, action] = nextStep(practice, summary) ?? [];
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
