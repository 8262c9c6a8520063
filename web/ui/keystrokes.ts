import type { Keystroke } from "../coach/answers";
import { named, t } from "../i18n/text";

/** The keys that finesse asks for, as a sentence. */
export function describeKeys(keys: Keystroke[]): string {
  const names = keys.map(({ button, held }) => {
    const key = named("action.blocks", button);
    return held ? t("review.key_held", { key }) : key;
  });
  return t("review.keys", { keys: names.join(" → ") });
}
