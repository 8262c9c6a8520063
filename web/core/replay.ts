// Replays, saves and daily challenges, as the core gives them.
import type { GameName } from "./catalogue";
import { core, readJson, readString, takeJson, withBytes, withStrings } from "./core";
import { type CoreError, Session } from "./session";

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

function openSession<Reply>(
  source: string | Uint8Array,
  open: (session: number, bytes: number, count: number) => number,
): (Reply & { session: Session }) | Refusal {
  let reply: Reply | Refusal | undefined;
  const session = Session.openWith((pointer) => {
    const text = withBytes(source, (bytes, count) => open(pointer, bytes, count));
    reply = readJson(text);
    return text;
  });
  return session instanceof Session ? { ...(reply as Reply), session } : (reply as Refusal);
}

export type Resumed = Result & { cut: boolean; session: Session };

export function resumeSave(text: string): Resumed | Refusal {
  return openSession(text, (...source) => core.table_resume_save(...source, performance.now()));
}

export type Opened = Result & { duration: number; marks: Mark[]; session: Session };

export function openReplay(source: string | Uint8Array): Opened | Refusal {
  return openSession(source, (...parts) => core.table_open_replay(...parts));
}

export function summariseReplay(source: Uint8Array): Result | Refusal {
  return takeJson(withBytes(source, core.replay_summary));
}

export function replayOf(session: Session): string {
  return readString(core.table_replay(session.pointer));
}

export function resultOf(session: Session): Result {
  return readJson(core.table_result(session.pointer));
}

/** What has happened since the last call. A first chunk is the whole game. */
export function saveChunkOf(
  session: Session,
  startOver: boolean,
): { text: string; first: boolean } {
  return readJson(core.table_save_chunk(session.pointer, +startOver));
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
