// What is kept of a player's games, as the core decides it.
import { calls, core, readString, withStrings } from "./core";
import type { Result } from "./replay";
import type { Request } from "./session";

const FATE_LETTERS = { best: "b", forgotten: "f" };

/** How many of the latest games are kept, beside the best of each mode. */
export function gamesKept(): number {
  return core.games_kept();
}

/** Those of the past games, the latest first, that hold the best of a mode or are to be forgotten. */
export function gamesThatAre<T extends Result>(fate: keyof typeof FATE_LETTERS, games: T[]): T[] {
  const lines = games.map(({ game, variant, record }) => `${game} ${variant} ${record}`);
  const pointer = withStrings([lines.join("\n")], (text) => core.fates_of(text, games.length));
  const fates = readString(pointer);
  core.release(pointer);
  return games.filter((_, index) => fates[index] === FATE_LETTERS[fate]);
}

export function resumes(asked: Request, saved: Request): boolean {
  const parts = [asked, saved].flatMap(({ game, mode, size, position, daily, seed }) =>
    [game, mode, size, position, daily, seed].map((part) => String(part ?? "")),
  );
  return calls.request_resumes(...(parts as Parameters<typeof calls.request_resumes>));
}

export function countsForDaily(date: string, lasted: number): boolean {
  return withStrings([date], (text) => core.counts_for_daily(text, Date.now(), lasted)) !== 0;
}
