// The strip above a position that is being tried again.
import type { JSX } from "preact";
import { HintButton } from "../coach/hint-strip";
import { describeReasons, t } from "../i18n/text";
import { KeyHint } from "../ui/icons";
import type { Attempt } from "./retry";

export interface Onward {
  label: string;
  go: () => void;
}

function Words({ attempt }: { attempt: Attempt }): JSX.Element {
  const { outcome, judgement, isMissed } = attempt;
  if (outcome.value === "right") {
    return (
      <span>
        <strong>{t(judgement?.grade === "good" ? "retry.good" : "retry.best")}</strong>{" "}
        {isMissed && t("retry.comes_back")}
      </span>
    );
  }
  if (outcome.value === "wrong") {
    return (
      <span>
        <strong>{t("retry.wrong")}</strong> {judgement?.fault && describeReasons([judgement.fault])}
      </span>
    );
  }
  return <strong>{t(outcome.value === "judging" ? "coach.thinking" : "retry.find")}</strong>;
}

export function AttemptStrip({
  attempt,
  onward,
}: {
  attempt: Attempt;
  onward: Onward;
}): JSX.Element {
  const outcome = attempt.outcome.value;
  const again = { label: t("try_again"), go: () => attempt.practice.command("reset") };
  const next = { open: null, judging: null, right: onward, wrong: again }[outcome];
  return (
    <div class={`goal-strip ${{ right: "solved", wrong: "problem" }[outcome as string] ?? ""}`}>
      <p role="status">
        <Words attempt={attempt} />
      </p>
      {outcome === "open" && (
        <>
          <HintButton hints={attempt.practice.hints} label={t("coach.ask")} />
          <button type="button" class="quiet" onClick={onward.go}>
            {t("retry.skip")}
          </button>
        </>
      )}
      {next && (
        <button type="button" class="primary" onClick={next.go}>
          {next.label}
          <KeyHint name="Enter" />
        </button>
      )}
    </div>
  );
}
