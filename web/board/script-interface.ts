// window.tsubu: a read-only look at the game on screen, for scripts.

import { replayOf } from "../core/replay";
import type { Show } from "./presenter";

interface OnScreen {
  show: Show;
  best: () => number | null;
}

declare global {
  interface Window {
    tsubu: { state(): object | null; replay(): string | null };
  }
}

let onScreen: OnScreen | null = null;

/** Makes a game the one that scripts see, until the returned function is called. */
export function expose(show: Show, best: () => number | null): () => void {
  const game = { show, best };
  onScreen = game;
  return () => {
    if (onScreen === game) {
      onScreen = null;
    }
  };
}

export function publishInterface(): void {
  window.tsubu = Object.freeze({
    state: () => onScreen && { ...onScreen.show.table.state(), best: onScreen.best() },
    replay: () => (onScreen && replayOf(onScreen.show.table)) || null,
  });
}
