// Deleting many games at once.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameName } from "../core/catalogue";
import { core, page } from "../core/core";
import { t } from "../i18n/text";
import { withReplays } from "../storage/history";
import { Icon } from "../ui/icons";
import { ignoreDoubleClick, type Outcome } from "./outcome";

interface Props {
  game: GameName;
  variant: number;
  /** The mode's name. */
  mode: string;
  isOpen: boolean;
  outcome: Outcome;
}

export function DeletionMenu({ game, variant, mode, isOpen, outcome }: Props): JSX.Element {
  const [armed, setArmed] = useState("");
  // Each asks first, in its own place.
  const press = (name: string, call: () => number): void => {
    setArmed(armed === name ? "" : name);
    if (armed === name) {
      void outcome.delete(withReplays(call));
    }
  };
  const choices = [
    ["delete.mode_but_records", () => core.page_delete_mode(page, game, variant, true)],
    ["delete.mode", () => core.page_delete_mode(page, game, variant, false)],
    ["delete.everything", () => core.page_delete_everything(page)],
  ] as const;
  return (
    <details class="deletion" open={isOpen} onClickCapture={ignoreDoubleClick}>
      <summary class="button quiet">{t("delete.open")}</summary>
      {choices.map(([key, call]) => (
        <button
          key={key}
          type="button"
          class={armed === key + mode ? "primary" : ""}
          onClick={() => press(key + mode, call)}
          onBlur={() => setArmed("")}
        >
          <Icon name="bin" />
          {armed === key + mode
            ? t("delete.confirm", { what: t(key, { mode }) })
            : t(key, { mode })}
        </button>
      ))}
      <a class="button" href="#/playing">
        {t("delete.playing")}
      </a>
      <p class="about">{t("delete.about")}</p>
    </details>
  );
}
