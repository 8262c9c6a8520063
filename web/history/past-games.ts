// The history and the export file, as the core gives them. See src/hosts/wasm/screens/history.c.
import type { GameName } from "../core/catalogue";
import { core, type OrError, page, parse } from "../core/core";
import type { MatchScore } from "../core/profile";
import { countPastGames, historyIsStored, withReplays, withRows } from "../storage/history";
import { reloadSettings } from "../storage/settings";

export interface PastGame {
  id: string;
  playedAt: number;
  /** The daily challenge that it was, if any. */
  date: string | null;
  game: GameName;
  variant: number;
  score: number;
  moves: number;
  time: number;
  over: boolean;
  ranked: boolean;
  /** What the game counts for as a best. */
  record: number;
  is_best: boolean;
  /** It was assisted, and only `record` counts. */
  in_part: boolean;
  /** It is a daily challenge that did not begin on its day. */
  closed: boolean;
  /** For a match, in place of the score. */
  match?: MatchScore;
}

export interface ModeHistory {
  game: GameName;
  variant: number;
  /** False if the storage failed, so that games may be missing. */
  is_whole: boolean;
  total: number;
  /** How many have a record. */
  counted: number;
  /** For a sample of those, the earliest first: the record, and the best so far. */
  dots: [number, number][];
  rows: PastGame[];
}

type Tallies = Record<string, number>;
type ImportCounts = { added: Tallies; known: Tallies; is_whole: boolean };

export const MAX_EXPORT_BYTES = 256 * 2 ** 20;

/** The latest `count` games. Without a game or a variant, it is of the one that was played last. */
export function modeHistory(count: number, game = "", variant = -1): Promise<ModeHistory> {
  return withRows(() => parse(core.page_history(page, game, variant, count)));
}

export function deletePastGame(id: string): Promise<number> {
  return withRows(() => core.page_delete_game(page, id), id);
}

export async function exportEverything(): Promise<OrError<{ text: string; is_whole: boolean }>> {
  const count = await countPastGames();
  return withReplays(() => parse(core.page_export(page, count)));
}

export async function importEverything(file: Uint8Array): Promise<OrError<ImportCounts>> {
  const counts = await withReplays(() =>
    parse<OrError<ImportCounts>>(core.page_import(page, file)),
  );
  reloadSettings();
  const isStored = await historyIsStored();
  return counts.error ? counts : { ...counts, is_whole: counts.is_whole && isStored };
}
