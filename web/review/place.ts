// Keeps a review and the player's place in it while they look at something else.
import { useLayoutEffect, useState } from "preact/hooks";
import type { GameReview } from "./review";

// The last one that was left, if it was complete.
let kept: GameReview | undefined;

export function keptReview(replay: Uint8Array): GameReview | undefined {
  const known = kept?.replay;
  const isSame = known?.length === replay.length && known.every((byte, at) => byte === replay[at]);
  return isSame ? kept : undefined;
}

function leave(review: GameReview): void {
  if (review === kept) {
    return;
  }
  if (review.progress.peek().state === "done") {
    kept?.close();
    kept = review;
  } else {
    review.close();
  }
}

/** The move that the player has picked, if any. Back finds it again. */
export function usePlace(review: GameReview): [number | null, (number: number) => void] {
  const [picked, setPicked] = useState((history.state as { move?: number } | null)?.move ?? null);
  useLayoutEffect(() => () => leave(review), [review]);
  // Once for each way out, since Safari limits how often the entry may be changed.
  useLayoutEffect(() => {
    const note = (): void => history.replaceState({ move: picked }, "");
    addEventListener("click", note, { capture: true });
    return () => removeEventListener("click", note, { capture: true });
  }, [picked]);
  return [picked, setPicked];
}

/** A state that has an entry of its own in the browser's history, so that Back ends it. */
export function useOwnEntry(): [boolean, (isOn: boolean) => void] {
  const [isOn, setOn] = useState(false);
  useLayoutEffect(() => {
    const end = (): void => setOn(false);
    addEventListener("popstate", end);
    return () => removeEventListener("popstate", end);
  }, []);
  const set = (wanted: boolean): void => {
    if (wanted) {
      history.pushState(history.state, "");
      setOn(true);
    } else {
      history.back();
    }
  };
  return [isOn, set];
}
