// The rows of the settings dialog.
import type { JSX } from "preact";
import { named, t } from "../i18n/text";
import type { Choice, Setting } from "../storage/settings";

interface SegmentsProps<T> {
  label: string;
  setting: Setting<T>;
  options: [T, string][];
}

export function SegmentsField<T>({ label, setting, options }: SegmentsProps<T>): JSX.Element {
  const current = setting.value;
  return (
    <div class="field">
      <span>{label}</span>
      <fieldset class="segments" aria-label={label}>
        {options.map(([option, words]) => (
          <button
            key={words}
            type="button"
            aria-pressed={option === current}
            onClick={() => setting.set(option)}
          >
            {words}
          </button>
        ))}
      </fieldset>
    </div>
  );
}

export function ChoiceField<T extends string>({ setting }: { setting: Choice<T> }): JSX.Element {
  const words = (option: string): string =>
    option === "auto" || option === "on" || option === "off"
      ? t(option)
      : named(setting.name, option);
  const options = setting.options.map((option): [T, string] => [option, words(option)]);
  return (
    <SegmentsField label={named("setting", setting.name)} setting={setting} options={options} />
  );
}

export function SwitchField({ label, on }: { label: string; on: Setting<boolean> }): JSX.Element {
  const options: [boolean, string][] = [
    [false, t("off")],
    [true, t("on")],
  ];
  return <SegmentsField label={label} setting={on} options={options} />;
}

interface AmountProps {
  name: string;
  setting: Setting<number>;
  maximum: number;
  unit: string;
  hint?: string;
}

export function AmountField({ name, setting, maximum, unit, hint }: AmountProps): JSX.Element {
  const label = named("setting", name);
  const shared = { "aria-label": label, min: 0, max: maximum, value: setting.value };
  const take = (event: { currentTarget: HTMLInputElement }): void => {
    const input = event.currentTarget;
    setting.set(Math.min(Math.max(Math.round(input.valueAsNumber), 0), maximum));
    input.valueAsNumber = setting.value;
  };
  return (
    <div class={hint ? "field with-hint" : "field"}>
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
      <div class="amount">
        <input
          type="range"
          {...shared}
          onInput={take}
          style={{ "--filled": setting.value / maximum }}
        />
        <input type="number" {...shared} inputMode="numeric" onChange={take} />
        <span>{unit}</span>
      </div>
    </div>
  );
}
