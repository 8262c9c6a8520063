// window.tsubu: a read-only look at the game on screen, for scripts.

import type { Presenter } from "./presenter";

interface OnScreen {
  state(): object | null;
  replay(): string | null;
}

declare global {
  interface Window {
    tsubu: OnScreen;
  }
}

let onScreen: OnScreen | null = null;

/** Makes a game the one that scripts see, until the returned function is called. */
export function exposeAs(game: OnScreen): () => void {
  onScreen = game;
  return () => {
    if (onScreen === game) {
      onScreen = null;
    }
  };
}

/** The same, for a game on one board. */
export function expose({ session }: Presenter, best: () => number | null): () => void {
  return exposeAs({
    state: () => ({ ...session.state(), best: best() }),
    replay: () => session.replay() || null,
  });
}

export function publishInterface(): void {
  window.tsubu = Object.freeze({
    state: () => onScreen?.state() ?? null,
    replay: () => onScreen?.replay() ?? null,
  });
}
