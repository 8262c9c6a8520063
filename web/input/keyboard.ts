import { offerEdge } from "./edges";
import { askForLayout, learnKey } from "./layout";

const MODIFIERS = ["Shift", "CapsLock", "Control", "Alt", "AltGraph", "Meta"];

function isTyping(event: KeyboardEvent): boolean {
  const { target, code } = event;
  if (!(target instanceof Element) || code === "Escape") {
    return false;
  }
  // Up and down walk a menu, and must not change each slider that they pass.
  const passes = target.matches("[type=range]") && (code === "ArrowUp" || code === "ArrowDown");
  return !passes && target.matches("textarea, select, input:not([type=checkbox])");
}

// A clicked control would keep the focus, and then take the Enter or Space meant for the game.
function keepFocusOnGame(event: MouseEvent): void {
  const control = event.target instanceof Element ? event.target.closest("a, button") : null;
  const game = control?.closest(".play")?.querySelector("main");
  if (game) {
    event.preventDefault();
    game.focus({ preventScroll: true });
  }
}

function onKey(event: KeyboardEvent): void {
  const down = event.type === "keydown";
  if (down && !event.isComposing && !MODIFIERS.some((name) => event.getModifierState(name))) {
    learnKey(event.code, event.key);
  }
  // Chords belong to the browser. A release always counts, or the key would stick.
  if (down && (event.ctrlKey || event.metaKey || event.altKey || isTyping(event))) {
    return;
  }
  if (offerEdge({ code: event.code, down, repeat: event.repeat, time: event.timeStamp })) {
    event.preventDefault();
  }
}

export function startKeyboard(): void {
  addEventListener("keydown", onKey);
  addEventListener("keyup", onKey);
  addEventListener("mousedown", keepFocusOnGame);
  void askForLayout();
}
