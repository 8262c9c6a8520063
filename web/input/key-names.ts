// What to print on a key cap.
import type { Keyset } from "../core/catalogue";
import { t } from "../i18n/text";
import { type Action, codesFor, isPadCode } from "./bindings";
import { layout } from "./layout";

const SYMBOLS: Record<string, string> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Backspace: "⌫",
  PageUp: "PgUp",
  PageDown: "PgDn",
  Insert: "Ins",
  Delete: "Del",
  CapsLock: "Caps",
};

const PAD_BUTTONS = "A B X Y LB RB LT RT Select Start L3 R3 ↑ ↓ ← →".split(" ");

function padName(code: string): string {
  const name = code.replace(/^\D+/, "");
  if (code.startsWith("PadAxis")) {
    return t("key.pad_axis", { name });
  }
  const standard = code.startsWith("PadButton") ? undefined : PAD_BUTTONS[Number(name)];
  return t("key.pad", { name: standard ?? name });
}

export function keyName(code: string): string {
  if (isPadCode(code)) {
    return padName(code);
  }
  if (code.startsWith("Numpad")) {
    return t("key.numpad", { name: code.slice("Numpad".length) });
  }
  if (code === "ShiftLeft" || code === "ShiftRight") {
    return t(code === "ShiftLeft" ? "key.left_shift" : "key.right_shift");
  }
  if (code === "Space") {
    return t("key.space");
  }
  return layout.value[code] ?? SYMBOLS[code] ?? code.replace("Digit", "");
}

/** The first `count` keyboard keys of an action, for a legend. */
export function keyCaps(keyset: Keyset, action: Action, count: number): string[] {
  const keys = codesFor(keyset, action).filter((code) => !isPadCode(code));
  return keys.slice(0, count).map(keyName);
}
