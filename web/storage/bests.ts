// Records: a score, or in a race a time in milliseconds. 0 is none. There is one for each game,
// size and mode, and one for each daily challenge.
import type { GameName, Variant } from "../core/catalogue";
import { notify } from "../ui/notices";
import { readStored, storedUnder, writeOverUnreadable, writeStored } from "./store";

export function bestKey(game: GameName, variant: Pick<Variant, "size" | "mode">): string {
  return ["best", game, variant.size, variant.mode].filter(Boolean).join(".");
}

export function dailyKey(game: GameName, date: string): string {
  return `daily.${game}.${date}`;
}

export function dailyDates(game: GameName): string[] {
  return storedUnder(dailyKey(game, ""));
}

function isReadable(stored: string | null): boolean {
  return stored === null || (/^\d+$/.test(stored) && Number.isSafeInteger(Number(stored)));
}

export function readRecord(key: string): number {
  const stored = readStored(key);
  if (isReadable(stored)) {
    return Number(stored);
  }
  notify("unreadable");
  return 0;
}

export function readBest(game: GameName, variant: Variant): number {
  return readRecord(bestKey(game, variant));
}

/**
 * Stores what `better` makes of the record as it is now, which another tab may have just raised.
 * Returns whether that changed it.
 */
export function improveRecord(key: string, better: (stored: number) => number): boolean {
  const stored = readRecord(key);
  const record = better(stored);
  if (record !== stored) {
    (isReadable(readStored(key)) ? writeStored : writeOverUnreadable)(key, String(record));
  }
  return record !== stored;
}
