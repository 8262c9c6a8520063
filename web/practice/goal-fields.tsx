// The editor's goal: a field for each kind of condition that the game has.
import type { JSX } from "preact";
import { named, t } from "../i18n/text";
import { CheckField, setField, TypedField } from "./fields";
import type { Condition, ConditionKind, Practice } from "./practice";

type Typed = Omit<Condition, "amount"> & { amount: number | string };

function written({ name, exactly, amount, colour }: Typed): string {
  return [name, exactly && "exactly", amount, colour].filter(Boolean).join(" ");
}

function goalField(conditions: Typed[], isTogether = false): [string, string] {
  const parts = conditions.map(written);
  return ["goal", [...parts, ...(isTogether && parts.length > 1 ? ["together"] : [])].join(", ")];
}

interface Props {
  practice: Practice;
}

function ConditionFields({ practice, kind }: Props & { kind: ConditionKind }): JSX.Element {
  const { goal, together } = practice.summary.value;
  const { name, phrase, takes_number, colours } = kind;
  const label = named("condition", phrase);
  const current = goal.find((each) => each.name === name);
  // Null takes the condition away.
  const changed = (change: Partial<Typed> | null): [string, string] => {
    const others = goal.filter((each) => each !== current);
    const own = change ? [{ name, amount: 0, ...current, ...change }] : [];
    return goalField([...others, ...own], together);
  };
  return (
    <>
      {takes_number ? (
        <TypedField
          practice={practice}
          label={label}
          numeric
          value={String(current?.amount ?? "")}
          meaning={(typed) => changed(typed.trim() ? { amount: typed } : null)}
        />
      ) : (
        <CheckField
          practice={practice}
          label={label}
          isOn={current !== undefined}
          meaning={(isOn) => changed(isOn ? {} : null)}
        />
      )}
      {current && (
        <fieldset class="refinements" aria-label={label}>
          {takes_number && (
            <CheckField
              practice={practice}
              label={t("editor.exactly")}
              isOn={current.exactly === true}
              meaning={(exactly) => changed({ exactly })}
            />
          )}
          {colours.length > 0 && (
            <select
              aria-label={t("editor.colour")}
              value={current.colour ?? ""}
              onChange={(event) =>
                setField(practice, ...changed({ colour: event.currentTarget.value }))
              }
            >
              <option value="">{t("editor.any_colour")}</option>
              {colours.map((colour) => (
                <option key={colour} value={colour}>
                  {named("goal.colour", colour)}
                </option>
              ))}
            </select>
          )}
        </fieldset>
      )}
    </>
  );
}

export function GoalFields({ practice }: Props): JSX.Element {
  const { goal, together, move_limit, moves } = practice.summary.value;
  return (
    <fieldset>
      <legend>{t("stat.goal")}</legend>
      {practice.offers.conditions.map((kind) => (
        <ConditionFields key={kind.name} practice={practice} kind={kind} />
      ))}
      {goal.length > 1 && (
        <CheckField
          practice={practice}
          label={t("goal.together")}
          isOn={together === true}
          meaning={(isOn) => goalField(goal, isOn)}
        />
      )}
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
