// What the coach says when asked: first the idea, then the move, then the line.
import type { JSX } from "preact";
import { describeReasons, t } from "../i18n/text";
import { keyCaps } from "../input/key-names";
import { Icon, IconButton, KeyHint } from "../ui/icons";
import { type Hints, Stage } from "./hints";
import { MoveLabel } from "./move-label";
import { PlanLine } from "./plan-line";

const MOST_REASONS = 2;

export function HintButton({ hints, label }: { hints: Hints; label: string }): JSX.Element {
  const { awaits_move } = hints.presenter.status.value;
  return (
    <IconButton icon="bulb" label={label} resting={!awaits_move} onClick={() => hints.more()} />
  );
}

function Words({ hints }: { hints: Hints }): JSX.Element {
  const { stage, step } = hints.state.value;
  const advice = hints.advice.value;
  const best = advice?.moves[0];
  if (!advice?.idea || !best) {
    return <p class="about">{t(advice ? "no_moves" : "coach.thinking")}</p>;
  }
  // A hold that has been made is no longer part of the advice.
  const inHand = hints.presenter.session.state().queue[0];
  const move = best.move.startsWith(`hold-${inHand}`) ? best.move.replace("hold-", "") : best.move;
  if (stage === Stage.Line) {
    const onStep = (chosen: number): void => hints.showStep(chosen);
    return (
      <PlanLine
        presenter={hints.presenter}
        line={[move, ...best.line.slice(1)]}
        step={step}
        onStep={onStep}
      />
    );
  }
  return stage === Stage.Idea ? (
    <p>{describeReasons([advice.idea])}</p>
  ) : (
    <p>
      <MoveLabel presenter={hints.presenter} move={move} />{" "}
      {describeReasons(best.reasons.slice(0, MOST_REASONS))}
    </p>
  );
}

export function HintStrip({ hints }: { hints: Hints }): JSX.Element {
  const { stage, searching } = hints.state.value;
  const { thinking } = hints.presenter.status.value;
  const { game } = hints.presenter.session;
  const labels = [t("coach.show_move"), t("coach.show_line"), t("coach.next_step")];
  return (
    <div class={searching ? "coach-strip searching" : "coach-strip"}>
      <Icon name="bulb" />
      <div class="coach-words" role="status">
        <Words hints={hints} />
      </div>
      <button type="button" class="more-help" onClick={() => hints.more()}>
        {labels[stage - Stage.Idea]}
        <KeyHint name={keyCaps(game, "hint", 1).join()} />
      </button>
      <IconButton icon="close" label={t("coach.put_away")} onClick={() => hints.dismiss()} />
      {thinking && <p class="about clock-note">{t("coach.clock_stopped")}</p>}
    </div>
  );
}
