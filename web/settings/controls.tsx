// One game's handling and keys.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Button, GameName, HandlingSetting } from "../core/catalogue";
import { catalogue } from "../core/core";
import { named, t } from "../i18n/text";
import {
  type Action,
  actionsOf,
  bind,
  changedKeys,
  codesFor,
  isPadCode,
  RESERVED_KEY,
  unbind,
} from "../input/bindings";
import { useEdges } from "../input/edges";
import { keyName } from "../input/key-names";
import { handlingSetting } from "../storage/settings";
import { AmountField, SegmentsField } from "../ui/fields";
import { Icon } from "../ui/icons";
import { notify } from "../ui/notices";

function HandlingField({ game, about }: { game: GameName; about: HandlingSetting }): JSX.Element {
  const setting = handlingSetting(game, about);
  if (about.maximum === 1) {
    const options: [number, string][] = [
      [0, t("off")],
      [1, t("on")],
    ];
    return (
      <SegmentsField label={named("setting", about.name)} setting={setting} options={options} />
    );
  }
  const hint = named("hint", about.name);
  return (
    <AmountField
      name={about.name}
      setting={setting}
      maximum={about.maximum}
      unit={about.name === "countdown" ? "s" : "ms"}
      hint={hint}
    />
  );
}

// On screen while a row waits for a key, so it is first in line for every edge.
function KeyCatcher({ onCaught }: { onCaught: (code: string | null) => void }): JSX.Element {
  useEdges(({ code, down, repeat }) => {
    if (down && !repeat) {
      const isReserved = RESERVED_KEY.test(code);
      if (isReserved && code !== "Escape" && code !== "Tab") {
        notify("reserved_key");
      }
      onCaught(isReserved ? null : code);
    }
    return code !== "Tab";
  });
  return <>{t("press_a_key")}</>;
}

function KeysField({ game, action }: { game: GameName; action: Action }): JSX.Element {
  const [waiting, setWaiting] = useState(false);
  const isButton = catalogue.buttons.includes(action as Button);
  const label = named(isButton ? `action.${game}` : "action", action);
  const caught = (code: string | null): void => {
    setWaiting(false);
    if (code) {
      bind(game, action, code);
    }
  };
  return (
    <div class="field keys">
      <span>{label}</span>
      <div class="key-list">
        {codesFor(game, action).every(isPadCode) && (
          <span class="no-key" role="status">
            {t("no_key")}
          </span>
        )}
        {codesFor(game, action).map((code) => (
          <button
            key={code}
            type="button"
            aria-label={t("remove_key", { key: keyName(code), action: label })}
            onClick={(event) => {
              event.currentTarget.parentElement?.querySelector<HTMLElement>(".add")?.focus();
              unbind(game, code);
            }}
          >
            {keyName(code)}
            <Icon name="close" />
          </button>
        ))}
        <button
          type="button"
          class="add"
          aria-label={waiting ? undefined : t("add_key", { action: label })}
          aria-pressed={waiting}
          onClick={() => setWaiting(!waiting)}
          onBlur={() => setWaiting(false)}
        >
          {waiting ? <KeyCatcher onCaught={caught} /> : <Icon name="plus" />}
        </button>
      </div>
    </div>
  );
}

export function ControlSettings({ game }: { game: GameName }): JSX.Element {
  const handling = [...catalogue.games[game].handling, ...catalogue.games[game].preferences];
  const reset = (): void => {
    changedKeys[game].set({});
    for (const about of handling) {
      handlingSetting(game, about).set(about.initial);
    }
  };
  return (
    <>
      {handling.map((about) => (
        <HandlingField key={about.name} game={game} about={about} />
      ))}
      {actionsOf(game).map((action) => (
        <KeysField key={action} game={game} action={action} />
      ))}
      <button type="button" class="restore" onClick={reset}>
        {t("restore_defaults")}
      </button>
    </>
  );
}
