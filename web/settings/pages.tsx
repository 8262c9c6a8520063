// The settings part: what the dialog's tabs show.
import type { JSX } from "preact";
import type { GameName } from "../core/catalogue";
import { named, t } from "../i18n/text";
import { FIGURE_NAMES, FULL_VOLUME, figureShown, settings } from "../storage/settings";
import { AmountField, ChoiceField, SegmentsField, SwitchField } from "../ui/fields";
import { ControlSettings } from "./controls";

function GeneralSettings(): JSX.Element {
  return (
    <>
      <ChoiceField setting={settings.language} />
      <ChoiceField setting={settings.theme} />
      <ChoiceField setting={settings.motion} />
      <ChoiceField setting={settings.colours} />
      <ChoiceField setting={settings.pad} />
      <ChoiceField setting={settings.gestures} />
      {"vibrate" in navigator && <ChoiceField setting={settings.vibration} />}
      {FIGURE_NAMES.map((name) => (
        <SegmentsField
          key={name}
          label={named("setting.figure", name)}
          setting={figureShown[name]}
          options={[
            ["auto", t("auto")],
            ["shown", t("pad.shown")],
            ["hidden", t("pad.hidden")],
          ]}
        />
      ))}
      <AmountField name="music" setting={settings.music} maximum={FULL_VOLUME} unit="%" />
      <AmountField name="effects" setting={settings.effects} maximum={FULL_VOLUME} unit="%" />
      <SwitchField label={t("mute")} on={settings.muted} />
    </>
  );
}

export function Page({ tab }: { tab: "general" | GameName }): JSX.Element {
  return tab === "general" ? <GeneralSettings /> : <ControlSettings game={tab} />;
}
