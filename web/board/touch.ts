// Passes a finger on a board to the core, which knows the gestures. See src/app/gestures.h.
import type { HTMLAttributes } from "preact";
import { useRef } from "preact/hooks";
import { core, page } from "../core/core";
import { settings } from "../storage/settings";
import type { Presenter } from "./presenter";

// A cue this long after the last touch is not the player's doing.
const FELT_MS = 5000;

let touchedAt = -Infinity;
addEventListener("pointerdown", ({ pointerType, timeStamp }) => {
  touchedAt = pointerType === "touch" ? timeStamp : -Infinity;
});

export function vibrateFor(cue: number): void {
  const isFelt = settings.vibration.value === "on" && performance.now() - touchedAt < FELT_MS;
  const length = isFelt ? core.touch_vibration(cue) : 0;
  if (length > 0 && navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.(length);
  }
}

/** Handlers for the element around a board whose cells are `cell` pixels wide. */
export function useTouch(
  presenter: Presenter,
  cell: number,
  selector = ".board",
): HTMLAttributes<HTMLDivElement> {
  const finger = useRef<{ id: number; middle: number }>(null);
  const send = (event: PointerEvent, call: typeof core.touch_move): void => {
    const { id, middle = 0 } = finger.current ?? {};
    if (id === event.pointerId) {
      const [x, y] = [event.clientX - middle, event.clientY];
      presenter.act(({ pointer }) => call(page, pointer, x, y, event.timeStamp));
    }
  };
  return {
    onPointerDown(event) {
      const board = event.currentTarget.querySelector(selector)?.getBoundingClientRect();
      const isOnControl = (event.target as Element).closest("a, button");
      const isWanted = event.pointerType !== "mouse" && settings.gestures.value === "on";
      if (board && isWanted && !isOnControl) {
        finger.current = { id: event.pointerId, middle: board.left + board.width / 2 };
        send(event, (...point) => core.touch_begin(...point, cell));
      }
    },
    onPointerMove: (event) => send(event, core.touch_move),
    onPointerUp: (event) => send(event, core.touch_end),
    // Chromium would take a flick for a fling, and swallow the next tap on a button to stop it.
    onTouchMove: (event) => event.cancelable && event.preventDefault(),
  };
}
