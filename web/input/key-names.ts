// What to print on a key cap.
import type { GameName } from "../core/catalogue";
import { t } from "../i18n/text";
import { type Action, codesFor, isPadCode } from "./bindings";

const SYMBOLS: Record<string, string> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Backspace: "⌫",
  Comma: ",",
  Period: ".",
  Slash: "/",
  Semicolon: ";",
  Minus: "-",
};

const PAD_BUTTONS = "A B X Y LB RB LT RT Select Start L3 R3 ↑ ↓ ← →".split(" ");

export function keyName(code: string): string {
  if (isPadCode(code)) {
    const index = Number(code.slice("Pad".length));
    return t("key.pad", { name: PAD_BUTTONS[index] ?? index });
  }
  if (code.startsWith("Numpad")) {
    return t("key.numpad", { name: code.slice("Numpad".length) });
  }
  if (code === "ShiftLeft" || code === "ShiftRight") {
    return t(code === "ShiftLeft" ? "key.left_shift" : "key.right_shift");
  }
  return code === "Space" ? t("key.space") : (SYMBOLS[code] ?? code.replace(/^(Key|Digit)/, ""));
}

/** The first `count` keyboard keys of an action, for a legend. */
export function keyCaps(game: GameName, action: Action, count: number): string[] {
  const keys = codesFor(game, action).filter((code) => !isPadCode(code));
  return keys.slice(0, count).map(keyName);
}
