// The strip along the top of every screen but the home screen.
import type { ComponentChildren, JSX } from "preact";
import { t } from "../i18n/text";
import { settings } from "../storage/settings";
import { Icon, IconButton } from "./icons";

export function MuteButton(): JSX.Element {
  const muted = settings.muted.value;
  const toggle = (): void => settings.muted.set(!muted);
  return (
    <IconButton
      icon={muted ? "muted" : "sound"}
      label={t("mute")}
      pressed={muted}
      onClick={toggle}
    />
  );
}

interface Props {
  title: string;
  detail?: ComponentChildren;
  /** On a narrow screen they take the title's place. */
  tabs?: ComponentChildren;
  /** Where the arrow leads, or what it does, if not home. */
  back?: string | (() => void);
  children?: ComponentChildren;
}

export function Bar({ title, detail, tabs, back, children }: Props): JSX.Element {
  const label = t(back ? "back" : "home");
  return (
    <header class={tabs ? "bar tabbed" : "bar"}>
      {typeof back === "function" ? (
        <IconButton icon="back" label={label} onClick={back} />
      ) : (
        <a class="icon-button" href={back ?? "#/"} aria-label={label} title={label}>
          <Icon name="back" />
        </a>
      )}
      <h1>{title}</h1>
      {detail}
      {tabs}
      <span class="spacer" />
      {children}
    </header>
  );
}
