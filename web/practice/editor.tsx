// The editor's panel: brushes, the queue and hold, the mode, and the goal.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { describeError, formatSize, named, t } from "../i18n/text";
import { CheckField, setField, TypedField } from "./fields";
import { GoalFields } from "./goal-fields";
import type { Practice } from "./practice";
import { Swatch } from "./swatch";

interface Props {
  practice: Practice;
}

function VariantFields({ practice }: Props): JSX.Element {
  const { info } = practice.session;
  const current = info.variants[practice.summary.value.variant] ?? info.variants[0];
  const [problem, setProblem] = useState("");
  const sizes = [...new Set(info.variants.flatMap(({ size }) => size ?? []))];
  const setSize = (size: string): void => {
    const error = practice.setSize(size);
    setProblem(error ? describeError(error) : "");
  };
  return (
    <>
      {sizes.length > 0 && (
        <fieldset class="segments" aria-label={t("size")}>
          {sizes.map((size) => (
            <button
              key={size}
              type="button"
              aria-pressed={size === current.size}
              onClick={() => setSize(size)}
            >
              {formatSize(size)}
            </button>
          ))}
        </fieldset>
      )}
      <div class="segments">
        {info.variants
          .filter(({ size }) => size === current.size)
          .map(({ mode }) => (
            <button
              key={mode}
              type="button"
              aria-pressed={mode === current.mode}
              onClick={() => setProblem(setField(practice, "mode", mode))}
            >
              {named("mode", mode)}
            </button>
          ))}
      </div>
      {problem && <small role="alert">{problem}</small>}
    </>
  );
}

interface PanelProps extends Props {
  brush: number;
  onBrush: (brush: number) => void;
}

export function EditorPanel({ practice, brush, onBrush }: PanelProps): JSX.Element {
  const { session } = practice;
  void practice.summary.value; // The state changes with it.
  const { queue, hold } = session.state();
  return (
    <div class="editor">
      <div class="brushes">
        {session.info.brushes.map((each, index) => (
          <button
            key={each.name}
            type="button"
            aria-label={index === 0 ? t("editor.eraser") : each.name}
            title={index === 0 ? t("editor.eraser") : each.name}
            aria-pressed={index === brush}
            onClick={() => onBrush(index)}
          >
            <Swatch brush={each} hasFewColours={practice.presenter.hasFewColours} />
          </button>
        ))}
      </div>
      <p class="about">{named("editor.about", session.game)}</p>
      {session.info.real_time && (
        <TypedField
          practice={practice}
          label={t("editor.queue")}
          value={queue.join(" ")}
          meaning={(typed) => ["queue", typed]}
        />
      )}
      {hold !== undefined && (
        <TypedField
          practice={practice}
          label={t("stat.hold")}
          value={hold ?? ""}
          meaning={(typed) => ["hold", typed]}
        />
      )}
      {session.info.buttons.includes("half_turn") && (
        <CheckField
          practice={practice}
          label={t("editor.half_turns")}
          isOn={practice.presenter.status.value.half_turns}
          meaning={(isOn) => ["turns", isOn ? "half" : ""]}
        />
      )}
      <GoalFields practice={practice} />
      <VariantFields practice={practice} />
      <button type="button" onClick={() => practice.clearBoard()}>
        {t("editor.clear")}
      </button>
    </div>
  );
}
