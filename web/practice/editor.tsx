// The editor's panel: brushes, the queue and hold, the mode, and the goal.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { describeError, formatSize, named, t } from "../i18n/text";
import { freeBoardLink } from "./address";
import { conditionKey } from "./goal";
import type { Condition, Practice } from "./practice";
import { Swatch } from "./swatch";

interface Props {
  practice: Practice;
}

// Returns what was wrong, if anything.
function setField(practice: Practice, key: string, value: string): string {
  const error = practice.setField(key, value);
  return error ? describeError(error) : "";
}

interface FieldProps extends Props {
  label: string;
  value: string;
  numeric?: boolean;
  /** The field of position text, and its value, that the typed text stands for. */
  meaning: (typed: string) => [string, string];
}

// What is typed stays as typed, even while it is not yet valid.
function TypedField({ practice, label, value, numeric, meaning }: FieldProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState("");
  useLayoutEffect(() => {
    if (input.current && input.current !== document.activeElement) {
      input.current.value = value;
      setProblem("");
    }
  }, [value]);
  return (
    <label class={numeric ? "typed numeric" : "typed"}>
      <span>{label}</span>
      <input
        ref={input}
        type="text"
        inputMode={numeric ? "numeric" : "text"}
        autocapitalize="characters"
        autocomplete="off"
        spellcheck={false}
        aria-invalid={problem !== ""}
        onInput={(event) => setProblem(setField(practice, ...meaning(event.currentTarget.value)))}
      />
      {problem && <small role="alert">{problem}</small>}
    </label>
  );
}

function GoalFields({ practice }: Props): JSX.Element {
  const { goal, move_limit, moves } = practice.summary.value;
  const written = ({ name, amount }: Condition): string => `${name} ${amount || ""}`;
  const goalWith = (name: string, condition: string): [string, string] => {
    const others = goal.filter((each) => each.name !== name).map(written);
    return ["goal", [...others, condition].filter(Boolean).join(", ")];
  };
  return (
    <fieldset>
      <legend>{t("stat.goal")}</legend>
      {practice.session.info.conditions.map(({ name, takes_number }) => {
        const label = named("condition", conditionKey(name));
        const current = goal.find((each) => each.name === name);
        return takes_number ? (
          <TypedField
            key={name}
            practice={practice}
            label={label}
            numeric
            value={String(current?.amount ?? "")}
            meaning={(typed) => goalWith(name, typed.trim() && `${name} ${typed}`)}
          />
        ) : (
          <label key={name} class="typed numeric">
            <span>{label}</span>
            <input
              type="checkbox"
              checked={current !== undefined}
              onChange={() => setField(practice, ...goalWith(name, current ? "" : name))}
            />
          </label>
        );
      })}
      <TypedField
        practice={practice}
        label={t("editor.move_limit")}
        numeric
        value={move_limit > 0 ? String(Math.max(move_limit - moves, 1)) : ""}
        meaning={(typed) => ["moves", typed]}
      />
    </fieldset>
  );
}

function HalfTurnsField({ practice }: Props): JSX.Element {
  const isOn = practice.presenter.status.value.half_turns;
  return (
    <label class="typed numeric">
      <span>{t("editor.half_turns")}</span>
      <input
        type="checkbox"
        checked={isOn}
        onChange={() => setField(practice, "turns", isOn ? "" : "half")}
      />
    </label>
  );
}

function VariantFields({ practice }: Props): JSX.Element {
  const { game, info } = practice.session;
  const current = info.variants[practice.summary.value.variant] ?? info.variants[0];
  const [problem, setProblem] = useState("");
  const sizes = info.variants.filter(({ size, mode }) => size && mode === info.variants[0].mode);
  return (
    <>
      {sizes.length > 0 && (
        <nav class="segments" aria-label={t("size")}>
          {sizes.map((each) => (
            <a
              key={each.size}
              href={freeBoardLink(game, each, "edit")}
              aria-current={each.size === current.size}
            >
              {formatSize(each.size ?? "")}
            </a>
          ))}
        </nav>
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
            <Swatch brush={each} mode={session.variant.mode} />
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
      {session.info.buttons.includes("half_turn") && <HalfTurnsField practice={practice} />}
      <GoalFields practice={practice} />
      <VariantFields practice={practice} />
      <button type="button" onClick={() => practice.clearBoard()}>
        {t("editor.clear")}
      </button>
    </div>
  );
}
