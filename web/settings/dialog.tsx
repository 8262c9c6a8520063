import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { GAME_NAMES } from "../core/catalogue";
import { loadMoreWords } from "../i18n/language";
import { named, t } from "../i18n/text";
import { standardCode } from "../input/bindings";
import { useEdges } from "../input/edges";
import { steerMenu } from "../input/menu";
import { IconButton } from "../ui/icons";
import { reportingFailure } from "../ui/notices";
import { settingsSide, settingsTab, type Tab } from "./place";

const pages = signal<typeof import("./pages") | undefined>(undefined);

async function loadPages(): Promise<void> {
  const part = import(/* webpackChunkName: "settings" */ "./pages");
  [pages.value] = await reportingFailure(Promise.all([part, loadMoreWords()]));
}

/** Gives the dialog an entry in the browser's history, so that Back closes it and nothing more. */
function useClosingOnBack(close: () => void): void {
  useLayoutEffect(() => {
    // After a reload, or Forward, the entry is there already.
    if (!history.state?.settings) {
      history.pushState({ ...history.state, settings: true }, "");
    }
    addEventListener("popstate", close);
    return () => removeEventListener("popstate", close);
  }, []);
}

export function SettingsDialog({ tab }: { tab: Tab }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current?.close();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useLayoutEffect(() => void loadPages().catch(close), []);
  useClosingOnBack(close);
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
        settingsSide.value = null;
        if (history.state?.settings) {
          history.back();
        }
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
        {pages.value && <pages.value.Page tab={tab} />}
      </div>
    </dialog>
  );
}
