// The study: where the board is in its line, the comment, the tree, and keeping it.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { MoveName } from "../coach/move-name";
import { formatNumber, named, t } from "../i18n/text";
import { openFile } from "../replay/source";
import { IconButton } from "../ui/icons";
import { Keeping } from "./keeping";
import type { Practice } from "./practice";
import { Solver } from "./solver";
import type { Step, StudySummary } from "./study";

// Of a long line, so many steps are listed on each side of the current one.
const REACH = 30;

interface Props {
  practice: Practice;
}

export function describePlace({ depth, length }: StudySummary): string {
  return t("study.place", { step: formatNumber(depth + 1), length: formatNumber(length) });
}

function Walker({ practice: { study } }: Props): JSX.Element {
  const summary = study.summary.value;
  const { depth, length } = summary;
  const walks = [
    ["start", "rewind", depth === 0],
    ["back", "left", depth === 0],
    ["on", "right", depth === length - 1],
    ["end", "forward", depth === length - 1],
  ] as const;
  return (
    <div class="walker">
      {walks.map(([walk, icon, isThere]) => (
        <IconButton
          key={walk}
          icon={icon}
          label={t(`study.${walk}`)}
          disabled={isThere}
          onClick={() => study.walk(walk)}
        />
      ))}
      <input
        type="range"
        min={0}
        max={length - 1}
        value={depth}
        disabled={length === 1}
        aria-label={t("study.line")}
        aria-valuetext={describePlace(summary)}
        onInput={(event) => study.seek(event.currentTarget.valueAsNumber)}
      />
      <output>{describePlace(summary)}</output>
    </div>
  );
}

function StepName({ practice, step }: Props & { step: Step }): JSX.Element {
  const isStart = step.step === 0 && !practice.study.summary.peek().has_pages;
  return step.move === null ? (
    <span>{named("study.step", isStart ? "start" : step.kind)}</span>
  ) : (
    <MoveName presenter={practice.presenter} move={step.move} />
  );
}

function Tree({ practice }: Props): JSX.Element {
  const { study } = practice;
  const { revision, step: current, depth } = study.summary.value;
  const list = useRef<HTMLOListElement>(null);
  const line = useMemo(
    () => study.line(Math.max(depth - REACH, 0), 2 * REACH + 1),
    [study, revision, current],
  );
  // scrollIntoView() would move the whole panel too.
  useLayoutEffect(() => {
    const row = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    if (list.current && row) {
      list.current.scrollTop = row.offsetTop - (list.current.clientHeight - row.clientHeight) / 2;
    }
  }, [line]);
  return (
    <ol class="tree" ref={list} aria-label={t("study.line")}>
      {line.map((step) => (
        <li key={step.step}>
          <button
            type="button"
            aria-current={step.step === current}
            onClick={() => study.goTo(step.step)}
          >
            <small>{step.depth + 1}</small>
            <StepName practice={practice} step={step} />
            <span class="remark">{step.comment}</span>
          </button>
          {step.branches.length > 0 && (
            <fieldset class="branches" aria-label={t("study.branches")}>
              {step.branches.map((branch) => (
                <button key={branch.step} type="button" onClick={() => study.goTo(branch.step)}>
                  <StepName practice={practice} step={branch} />
                </button>
              ))}
            </fieldset>
          )}
        </li>
      ))}
    </ol>
  );
}

function Actions({ practice: { study } }: Props): JSX.Element | null {
  const { step, has_answer, moves_to_review } = study.summary.value;
  // What the player must know before the review, or why there can be none.
  const [notes, setNotes] = useState("");
  useLayoutEffect(() => setNotes(""), [step]);
  const review = (): void => {
    try {
      const replay = study.replay();
      const news = replay.notes.join(" ");
      if (news === "" || news === notes) {
        openFile(new Blob([replay.text]), "review");
      }
      setNotes(news);
    } catch (error) {
      setNotes((error as Error).message);
    }
  };
  return has_answer || moves_to_review > 0 ? (
    <div class="choices">
      {has_answer && (
        <button type="button" onClick={() => study.showAnswer()}>
          {t("study.show_answer")}
        </button>
      )}
      {moves_to_review > 0 && (
        <button type="button" onClick={review}>
          {notes
            ? t("study.review_part")
            : t("study.review", { moves: formatNumber(moves_to_review) })}
        </button>
      )}
      {notes && (
        <small class="wide" role="alert">
          {notes}
        </small>
      )}
    </div>
  ) : null;
}

export function StudyPanel({ practice, onShow }: Props & { onShow: () => void }): JSX.Element {
  const { study } = practice;
  const { step, comment, is_full } = study.summary.value;
  return (
    <>
      <div class="study">
        <Walker practice={practice} />
        <textarea
          class="comment"
          rows={2}
          value={comment}
          aria-label={t("study.comment")}
          placeholder={t("study.comment")}
          onInput={(event) => study.comment(step, event.currentTarget.value)}
        />
        {is_full && <small role="alert">{t("study.full")}</small>}
        <Tree practice={practice} />
        <Actions practice={practice} />
        <Solver practice={practice} onShow={onShow} />
        <p class="about for-keys">{t("study.keys")}</p>
      </div>
      <Keeping practice={practice} />
    </>
  );
}
