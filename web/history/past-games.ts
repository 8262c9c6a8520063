// The history and the export file, as the core gives them. See src/hosts/wasm/page/history.c.
import type { GameName } from "../core/catalogue";
import { core, type OrError, page, parse } from "../core/core";
import { withReplays, withRows } from "../storage/history";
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
  best_so_far: number;
}

type ImportCounts = Record<"games" | "bests" | "lessons", number>;

export const MAX_EXPORT_BYTES = 64 * 2 ** 20;

/** The latest first. */
export function pastGames(): Promise<PastGame[]> {
  return withRows(() => parse(core.page_history(page)));
}

export function exportEverything(): Promise<OrError<{ text: string }>> {
  return withReplays(() => parse(core.page_export(page)));
}

export function importEverything(file: Uint8Array): OrError<ImportCounts> {
  const counts = parse<OrError<ImportCounts>>(core.page_import(page, file));
  reloadSettings();
  return counts;
}
