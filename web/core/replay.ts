// Replays, saves and daily challenges, as the core gives them. wasm.ts describes each call.
import type { GameName } from "./catalogue";
import { core, readJson, readString, takeJson, withBytes, withStrings } from "./core";
import { type CoreError, Table } from "./table";

export interface VariantName {
  game: GameName;
  size: string | null;
  mode: string;
  variant: number;
}

export interface Result extends VariantName {
  score: number;
  moves: number;
  time: number;
  over: boolean;
  ranked: boolean;
  /** What the game counts for as a best. */
  record: number;
}

export interface Mark {
  kind: string;
  amount: number;
  move: number;
  time: number;
}

export interface Refusal {
  fault: "unreadable" | "newer" | "cut" | "damaged";
  error: CoreError;
}

export interface Daily extends VariantName {
  date: string;
  seed: string;
}

export const MAX_REPLAY_BYTES = 16 * 2 ** 20;

export function isRefusal<T extends object>(reply: T | Refusal): reply is Refusal {
  return "error" in reply;
}

function openTable<Reply>(
  source: string | Uint8Array,
  open: (table: number, bytes: number, count: number) => number,
): (Reply & { table: Table }) | Refusal {
  let reply: Reply | Refusal | undefined;
  const table = Table.openWith((pointer) => {
    const text = withBytes(source, (bytes, count) => open(pointer, bytes, count));
    reply = readJson(text);
    return text;
  });
  return table instanceof Table ? { ...(reply as Reply), table } : (reply as Refusal);
}

export type Resumed = Result & { cut: boolean; table: Table };

export function resumeSave(text: string): Resumed | Refusal {
  return openTable(text, (...source) => core.table_resume_save(...source, performance.now()));
}

export type Opened = Result & { duration: number; marks: Mark[]; table: Table };

export function openReplay(source: string | Uint8Array): Opened | Refusal {
  return openTable(source, (...parts) => core.table_open_replay(...parts));
}

export function summariseReplay(source: Uint8Array): Result | Refusal {
  return takeJson(withBytes(source, core.replay_summary));
}

export function replayOf(table: Table): string {
  return readString(core.table_replay(table.pointer));
}

export function resultOf(table: Table): Result {
  return readJson(core.table_result(table.pointer));
}

/** What has happened since the last call. A first chunk is the whole game. */
export function saveChunkOf(table: Table, startOver: boolean): { text: string; first: boolean } {
  return readJson(core.table_save_chunk(table.pointer, +startOver));
}

export function betterRecord({ game, variant }: VariantName, a: number, b: number): number {
  return withStrings([game], (name) => core.better_record(name, variant, a, b));
}

/** The challenge of the UTC date that `time` falls on. */
export function dailyChallenge(game: GameName, time: number): Daily {
  return takeJson(withStrings([game], (name) => core.daily_challenge(name, time)));
}

export function streakOf(dates: string[]): { current: number; longest: number } {
  return takeJson(withStrings([dates.join(" ")], (text) => core.daily_streak_of(text, Date.now())));
}
