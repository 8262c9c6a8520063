// Keys in the arena. They steer the game, except while the focus is in a panel.
import { useLayoutEffect } from "preact/hooks";
import { actionFor } from "../input/bindings";
import { useEdges } from "../input/edges";
import { steerMenu } from "../input/menu";
import { type Commands, useGameKeys } from "../play/controls";
import { focusBoard } from "./board-room";
import type { Practice } from "./practice";
import type { Walk } from "./study";

// The game's own bindings come first.
const WALKS: Record<string, Walk> = {
  PageUp: "back",
  PageDown: "on",
  Comma: "back",
  Period: "on",
  Home: "start",
  End: "end",
  KeyN: "next_branch",
};

function isInPanel(): boolean {
  return document.activeElement?.closest(".desk, .toolbar, .bar") != null;
}

function isTypedInto(event: Event): boolean {
  return event.target instanceof Element && event.target.matches("input, textarea");
}

// A chord goes by the letter on the key, as in other programs, or by its place if that is not Latin.
function letterOf({ key, code }: KeyboardEvent): string {
  return /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "");
}

function useWindowEvents(practice: Practice, onPaste: (text: string) => void): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const on = <K extends keyof WindowEventMap>(
      type: K,
      listener: (event: WindowEventMap[K]) => void,
    ): void => addEventListener(type, listener, { signal: listening.signal });

    on("blur", () => practice.presenter.act((session) => session.pause(performance.now())));
    for (const type of ["focus", "pointerdown", "keydown"] as const) {
      on(type, () => practice.presenter.act((session) => session.resume(performance.now())));
    }
    on("keydown", (event) => {
      const letter = letterOf(event);
      const isUndoKey = letter === "Z" || letter === "Y";
      if ((event.ctrlKey || event.metaKey) && isUndoKey && !isTypedInto(event)) {
        event.preventDefault();
        practice.command(letter === "Y" || event.shiftKey ? "redo" : "undo");
      }
    });
    on("copy", (event) => {
      if (!isTypedInto(event) && getSelection()?.isCollapsed) {
        event.preventDefault();
        event.clipboardData?.setData("text/plain", practice.text());
      }
    });
    on("paste", (event) => {
      if (!isTypedInto(event)) {
        onPaste(event.clipboardData?.getData("text/plain") ?? "");
      }
    });
    return () => listening.abort();
  }, [practice]);
}

export function usePracticeControls(
  practice: Practice,
  viewCommands: Commands,
  onPaste: (text: string) => void,
): void {
  const sendToGame = useGameKeys(practice.presenter, {
    ...viewCommands,
    undo: () => practice.command("undo"),
    hint: () => practice.hints.more(),
    restart: () => practice.command("reset"),
  });
  useWindowEvents(practice, onPaste);
  useEdges((edge) => {
    if (!edge.down) {
      return sendToGame(edge);
    }
    if (edge.code === "Escape" || edge.code === "Pad9") {
      if (isInPanel()) {
        focusBoard();
      } else {
        document.querySelector<HTMLElement>(".desk :is(a, button)")?.focus();
      }
      return true;
    }
    const walk = actionFor(practice.session.game, edge.code) ? undefined : WALKS[edge.code];
    if (walk && !practice.progress.peek().retry) {
      practice.study.walk(walk);
      return true;
    }
    if (isInPanel()) {
      return steerMenu(edge.code);
    }
    const next = document.querySelector<HTMLElement>(".goal-strip .primary");
    const isOnControl = document.activeElement?.matches("a, button");
    if (next && !edge.repeat && /^(Enter|NumpadEnter|Pad0)$/.test(edge.code) && !isOnControl) {
      next.click();
      return true;
    }
    practice.presenter.act((session) => session.resume(edge.time));
    return sendToGame(edge);
  });
}
