// window.tsubu: a read-only look at the game on screen, for scripts.

import type { Presenter } from "./presenter";

interface OnScreen {
  presenter: Presenter;
  best: () => number | null;
}

declare global {
  interface Window {
    tsubu: { state(): object | null; replay(): string | null };
  }
}

let onScreen: OnScreen | null = null;

/** Makes a game the one that scripts see, until the returned function is called. */
export function expose(presenter: Presenter, best: () => number | null): () => void {
  const game = { presenter, best };
  onScreen = game;
  return () => {
    if (onScreen === game) {
      onScreen = null;
    }
  };
}

export function publishInterface(): void {
  window.tsubu = Object.freeze({
    state: () => onScreen && { ...onScreen.presenter.session.state(), best: onScreen.best() },
    replay: () => onScreen?.presenter.session.replay() || null,
  });
}
