// The strip above a position that is being tried again.

import type { JSX } from "preact";
import { HintButton } from "../coach/hint-strip";
import { describeReasons, t } from "../i18n/text";
import { KeyHint } from "../ui/icons";
import type { Practice, RetryState } from "./practice";

export interface Onward {
  label: string;
  go: () => void;
}

function Words({ outcome, graded, missed }: RetryState): JSX.Element {
  if (outcome === "right") {
    return (
      <span>
        <strong>{t(graded?.grade === "good" ? "retry.good" : "retry.best")}</strong>{" "}
        {missed && t("retry.comes_back")}
      </span>
    );
  }
  if (outcome === "wrong") {
    return (
      <span>
        <strong>{t("retry.wrong")}</strong> {graded?.fault && describeReasons([graded.fault])}
      </span>
    );
  }
  return <strong>{t(outcome === "judging" ? "coach.thinking" : "retry.find")}</strong>;
}

export function RetryStrip({
  practice,
  onward,
}: {
  practice: Practice;
  onward: Onward;
}): JSX.Element | null {
  const { retry } = practice.progress.value;
  if (!retry) {
    return null;
  }
  const { outcome } = retry;
  const again = { label: t("try_again"), go: () => practice.command("reset") };
  const next = { open: null, judging: null, right: onward, wrong: again }[outcome];
  return (
    <div class={`goal-strip ${{ right: "solved", wrong: "problem" }[outcome as string] ?? ""}`}>
      <p role="status">
        <Words {...retry} />
      </p>
      {outcome === "open" && (
        <>
          <HintButton hints={practice.hints} label={t("coach.ask")} />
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
