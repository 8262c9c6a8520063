import type { JSX } from "preact";
import { t } from "../i18n/text";
import { IconButton } from "../ui/icons";
import { settingsTab, type Tab } from "./place";

interface Props {
  tab: Tab;
  /** Called before the dialog opens. */
  onOpen?: () => void;
}

export function SettingsButton({ tab, onOpen }: Props): JSX.Element {
  const open = (): void => {
    onOpen?.();
    settingsTab.value = tab;
  };
  return <IconButton icon="settings" label={t("settings")} onClick={open} />;
}
