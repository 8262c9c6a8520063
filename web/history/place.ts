// Keeps the player's place in the history while they look at one of its games.
import { address, parseRoute } from "../ui/route";
import type { ModeHistory } from "./past-games";

export interface Place extends Pick<ModeHistory, "game" | "variant"> {
  /** How many rows were listed. */
  count: number;
  scrolls: number[];
}

const SCROLLERS = ".history main, .history .rows";
const EXCURSIONS = ["replay", "review", "practice"];

let kept: Place | undefined;

address.subscribe(({ hash }) => {
  if (!["history", ...EXCURSIONS].includes(parseRoute(hash).page)) {
    kept = undefined;
  }
});

export function keepPlace({ game, variant }: ModeHistory, count: number): void {
  const scrolls = [...document.querySelectorAll(SCROLLERS)].map(({ scrollTop }) => scrollTop);
  kept = { game, variant, count, scrolls };
}

/** The place that was left, once, unless the address asks for another. */
export function takePlace(asked: Partial<Place>): Place | undefined {
  const place = kept;
  kept = undefined;
  const { game = place?.game, variant = place?.variant } = asked;
  return game === place?.game && variant === place?.variant ? place : undefined;
}

export function scrollToPlace({ scrolls }: Place): void {
  for (const [index, scroller] of document.querySelectorAll(SCROLLERS).entries()) {
    scroller.scrollTop = scrolls[index] ?? 0;
  }
}
