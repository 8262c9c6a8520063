import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { GAME_NAMES, type GameName } from "../core/catalogue";
import { named, t } from "../i18n/text";
import { standardCode } from "../input/bindings";
import { useEdges } from "../input/edges";
import { steerMenu } from "../input/menu";
import { FULL_VOLUME, settings } from "../storage/settings";
import { AmountField, ChoiceField, SwitchField } from "../ui/fields";
import { IconButton } from "../ui/icons";
import { ControlSettings } from "./controls";

type Tab = "general" | GameName;

/** The page of the settings that is open, if any. */
export const settingsTab = signal<Tab | null>(null);

function GeneralSettings(): JSX.Element {
  return (
    <>
      <ChoiceField setting={settings.language} />
      <ChoiceField setting={settings.theme} />
      <ChoiceField setting={settings.motion} />
      <ChoiceField setting={settings.colours} />
      <ChoiceField setting={settings.pad} />
      <AmountField name="music" setting={settings.music} maximum={FULL_VOLUME} unit="%" />
      <AmountField name="effects" setting={settings.effects} maximum={FULL_VOLUME} unit="%" />
      <SwitchField label={t("mute")} on={settings.muted} />
    </>
  );
}

export function SettingsDialog({ tab }: { tab: Tab }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current?.close();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  // While it is open, nothing reaches the game behind it.
  useEdges(({ code, down }) => {
    if (down && (code === "Escape" || standardCode(code) === "Pad1" || code === "Pad9")) {
      close();
      return true;
    }
    return (down && steerMenu(code)) || "ignored";
  });
  return (
    <dialog
      ref={dialog}
      class="settings"
      aria-label={t("settings")}
      onClose={() => {
        settingsTab.value = null;
      }}
    >
      <header>
        <div class="segments">
          {(["general", ...GAME_NAMES] as const).map((name) => (
            <button
              key={name}
              type="button"
              aria-pressed={name === tab}
              onClick={() => {
                settingsTab.value = name;
              }}
            >
              {name === "general" ? t("general") : named("game", name)}
            </button>
          ))}
        </div>
        <IconButton icon="close" label={t("close")} onClick={close} />
      </header>
      <div class="fields" key={tab}>
        {tab === "general" ? <GeneralSettings /> : <ControlSettings game={tab} />}
      </div>
    </dialog>
  );
}
