// One personal best for each game, size and mode: a score, or a time in milliseconds. 0 is none.
import type { GameName, Variant } from "../core/catalogue";
import { readStored, writeStored } from "./store";

export function bestKey(game: GameName, variant: Variant): string {
  return ["best", game, variant.size, variant.mode].filter(Boolean).join(".");
}

export function readBest(game: GameName, variant: Variant): number {
  const best = Number(readStored(bestKey(game, variant)));
  return Number.isSafeInteger(best) && best > 0 ? best : 0;
}

export function writeBest(game: GameName, variant: Variant, best: number): void {
  writeStored(bestKey(game, variant), String(best));
}
