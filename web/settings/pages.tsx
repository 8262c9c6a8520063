// The settings part: what the dialog's tabs show.
import type { JSX } from "preact";
import type { GameName } from "../core/catalogue";
import { t } from "../i18n/text";
import { FULL_VOLUME, settings } from "../storage/settings";
import { AmountField, ChoiceField, SwitchField } from "../ui/fields";
import { ControlSettings } from "./controls";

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

export function Page({ tab }: { tab: "general" | GameName }): JSX.Element {
  return tab === "general" ? <GeneralSettings /> : <ControlSettings game={tab} />;
}
