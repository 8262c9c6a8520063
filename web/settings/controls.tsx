// One game's handling and keys.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Button, GameName, HandlingSetting, Keyset } from "../core/catalogue";
import { hasVersus, SIDES } from "../core/catalogue";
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
import { settingsSide } from "./place";

function HandlingField({ keyset, about }: { keyset: Keyset; about: HandlingSetting }): JSX.Element {
  const setting = handlingSetting(keyset, about);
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
    // The browser keeps the press of a key that makes chords, so only its release comes.
    if (/^(Control|Alt|Meta)/.test(code) || (down && !repeat)) {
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

interface KeysProps {
  game: GameName;
  keyset: Keyset;
  action: Action;
}

function KeysField({ game, keyset, action }: KeysProps): JSX.Element {
  const [waiting, setWaiting] = useState(false);
  const isButton = catalogue.buttons.includes(action as Button);
  const label = named(isButton ? `action.${game}` : "action", action);
  const caught = (code: string | null): void => {
    setWaiting(false);
    if (code) {
      bind(keyset, action, code);
    }
  };
  return (
    <div class="field keys">
      <span>{label}</span>
      <div class="key-list">
        {codesFor(keyset, action).every(isPadCode) && (
          <span class="no-key" role="status">
            {t("no_key")}
          </span>
        )}
        {codesFor(keyset, action).map((code) => (
          <button
            key={code}
            type="button"
            aria-label={t("remove_key", { key: keyName(code), action: label })}
            onClick={(event) => {
              event.currentTarget.parentElement?.querySelector<HTMLElement>(".add")?.focus();
              unbind(keyset, code);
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

function WhoseControls(): JSX.Element {
  return (
    <div class="field">
      <span>{t("whose_controls")}</span>
      <fieldset class="segments" aria-label={t("whose_controls")}>
        {[null, ...SIDES].map((side) => (
          <button
            key={side}
            type="button"
            aria-pressed={side === settingsSide.value}
            onClick={() => {
              settingsSide.value = side;
            }}
          >
            {t(side ? `side.${side}` : "one_player")}
          </button>
        ))}
      </fieldset>
    </div>
  );
}

export function ControlSettings({ game }: { game: GameName }): JSX.Element {
  const side = settingsSide.value;
  const keyset: Keyset = side && hasVersus(game) ? `${game}.${side}` : game;
  const info = catalogue.games[game];
  const handling = keyset === game ? [...info.handling, ...info.preferences] : info.handling;
  const reset = (): void => {
    changedKeys[keyset].set({});
    for (const about of handling) {
      handlingSetting(keyset, about).set(about.initial);
    }
  };
  return (
    <>
      {hasVersus(game) && <WhoseControls />}
      {handling.map((about) => (
        <HandlingField key={about.name} keyset={keyset} about={about} />
      ))}
      {actionsOf(keyset).map((action) => (
        <KeysField key={action} game={game} keyset={keyset} action={action} />
      ))}
      <button type="button" class="restore" onClick={reset}>
        {t("restore_defaults")}
      </button>
    </>
  );
}
