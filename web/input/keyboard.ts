import { offerEdge } from "./edges";

function isTyping(event: KeyboardEvent): boolean {
  const typed = "textarea, select, input:not([type=checkbox])";
  return event.target instanceof Element && event.target.matches(typed) && event.code !== "Escape";
}

function onKey(event: KeyboardEvent): void {
  const down = event.type === "keydown";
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
}
