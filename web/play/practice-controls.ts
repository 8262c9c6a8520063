// Keys in the arena. They steer the game, except while the focus is in a panel.
import { useLayoutEffect } from "preact/hooks";
import { useEdges } from "../input/edges";
import { steerMenu } from "../input/menu";
import { type Commands, useGameKeys } from "./controls";
import type { Practice } from "./practice";

export function focusBoard(): void {
  document.querySelector<HTMLElement>(".stage-room")?.focus({ preventScroll: true });
}

function isInPanel(): boolean {
  return document.activeElement?.closest(".desk, .painting") != null;
}

function isTypedInto(event: Event): boolean {
  return event.target instanceof Element && event.target.matches("input, textarea");
}

function useWindowEvents(practice: Practice, onPaste: (text: string) => void): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const on = <K extends keyof WindowEventMap>(
      type: K,
      listener: (event: WindowEventMap[K]) => void,
    ): void => addEventListener(type, listener, { signal: listening.signal });

    on("blur", () => practice.show.act((table) => table.pause(performance.now())));
    for (const type of ["focus", "pointerdown", "keydown"] as const) {
      on(type, () => practice.show.act((table) => table.resume(performance.now())));
    }
    on("keydown", (event) => {
      const isUndoKey = event.code === "KeyZ" || event.code === "KeyY";
      if ((event.ctrlKey || event.metaKey) && isUndoKey && !isTypedInto(event)) {
        event.preventDefault();
        practice.command(event.code === "KeyY" || event.shiftKey ? "redo" : "undo");
      }
    });
    on("copy", (event) => {
      if (!isTypedInto(event) && getSelection()?.isCollapsed) {
        event.preventDefault();
        event.clipboardData?.setData("text/plain", practice.arena.text());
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
  const sendToGame = useGameKeys(practice.show, {
    ...viewCommands,
    undo: () => practice.command("undo"),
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
    if (isInPanel()) {
      return document.activeElement?.matches(".painting") ? false : steerMenu(edge.code);
    }
    const next = document.querySelector<HTMLElement>(".goal-strip .primary");
    const isOnControl = document.activeElement?.matches("a, button");
    if (next && !edge.repeat && /^(Enter|NumpadEnter|Pad0)$/.test(edge.code) && !isOnControl) {
      next.click();
      return true;
    }
    practice.show.act((table) => table.resume(edge.time));
    return sendToGame(edge);
  });
}
