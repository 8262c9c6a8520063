// Fields of the editor, each of which sets a field of position text.
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { describeError } from "../i18n/text";
import type { Practice } from "./practice";

interface Props {
  practice: Practice;
}

// Returns what was wrong, if anything.
export function setField(practice: Practice, key: string, value: string, stroke = ""): string {
  const error = practice.setField(key, value, stroke);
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
export function TypedField({ practice, label, value, numeric, meaning }: FieldProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState("");
  const stroke = useId();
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
        onInput={(event) =>
          setProblem(setField(practice, ...meaning(event.currentTarget.value), stroke))
        }
      />
      {problem && <small role="alert">{problem}</small>}
    </label>
  );
}

interface CheckProps extends Props {
  label: string;
  isOn: boolean;
  meaning: (isOn: boolean) => [string, string];
}

export function CheckField({ practice, label, isOn, meaning }: CheckProps): JSX.Element {
  const [problem, setProblem] = useState("");
  const toggle = (event: Event): void => {
    const refusal = setField(practice, ...meaning(!isOn));
    (event.currentTarget as HTMLInputElement).checked = refusal ? isOn : !isOn;
    setProblem(refusal);
  };
  return (
    <label class="typed numeric">
      <span>{label}</span>
      <input type="checkbox" checked={isOn} onChange={toggle} />
      {problem && <small role="alert">{problem}</small>}
    </label>
  );
}
