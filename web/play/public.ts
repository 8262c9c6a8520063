// window.tsubu: a read-only look at the game on screen, for scripts.

export interface OnScreen {
  state(): object;
}

declare global {
  interface Window {
    tsubu: { state(): object | null };
  }
}

let onScreen: OnScreen | null = null;

/** Makes a game the one that scripts see, until the returned function is called. */
export function expose(game: OnScreen): () => void {
  onScreen = game;
  return () => {
    if (onScreen === game) {
      onScreen = null;
    }
  };
}

export function publishInterface(): void {
  window.tsubu = Object.freeze({ state: () => onScreen?.state() ?? null });
}
