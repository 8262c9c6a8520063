// Choosing a size, a mode and a starting level.
import type { JSX } from "preact";
import type { Variant } from "../core/catalogue";
import type { Session } from "../core/session";
import { formatSize, named, t } from "../i18n/text";
import { settings } from "../storage/settings";
import { IconButton } from "./icons";
import { linkTo } from "./route";

export function variantName(variant: Variant): string {
  const mode = named("mode", variant.mode);
  return variant.size ? `${formatSize(variant.size)} ${mode}` : mode;
}

interface RowProps {
  session: Session;
  label: string;
  choices: Variant[];
  name: (variant: Variant) => string;
  link: typeof linkTo;
}

function VariantRow({ session, label, choices, name, link }: RowProps): JSX.Element | null {
  if (choices.length < 2) {
    return null;
  }
  return (
    <fieldset class="segments" aria-label={label}>
      {choices.map((variant) => (
        <a
          key={name(variant)}
          href={link(session.game, variant)}
          aria-current={variant === session.variant}
        >
          {name(variant)}
        </a>
      ))}
    </fieldset>
  );
}

export function ModePicker({
  session,
  link = linkTo,
}: {
  session: Session;
  link?: typeof linkTo;
}): JSX.Element {
  const variants = session.info.variants.filter((each) => !each.versus);
  const { mode, size } = session.variant;
  const ofSize = (wanted: string | null): Variant[] =>
    variants.filter((each) => each.size === wanted);
  // A change of size keeps the mode, where that size has it.
  const sizes = [...new Set(variants.map((each) => each.size))].flatMap(
    (each) => ofSize(each).find((variant) => variant.mode === mode) ?? ofSize(each).slice(0, 1),
  );
  return (
    <div class="mode-picker">
      <VariantRow
        session={session}
        link={link}
        label={t("size")}
        choices={sizes}
        name={(each) => formatSize(each.size ?? "")}
      />
      <VariantRow
        session={session}
        link={link}
        label={t("mode")}
        choices={ofSize(size)}
        name={(each) => named("mode", each.mode)}
      />
      <p class="about">{named(`about.${session.game}`, size === "4x4x1" ? "flat" : mode)}</p>
    </div>
  );
}

export function LevelPicker({
  highest,
  onChange,
}: {
  highest: number;
  onChange: (level: number) => void;
}): JSX.Element {
  const level = Math.min(Math.max(settings.startLevel.value, 1), highest);
  const step = (by: number): void => {
    settings.startLevel.set(((level - 1 + by + highest) % highest) + 1);
    onChange(settings.startLevel.value);
  };
  return (
    <div class="level-picker">
      <span>{t("start_level")}</span>
      <IconButton icon="minus" label={t("level_down")} onClick={() => step(-1)} />
      <output>{level}</output>
      <IconButton icon="plus" label={t("level_up")} onClick={() => step(1)} />
    </div>
  );
}
