// What the player has. See src/hosts/wasm/page/profile.c.
import type { GameName } from "./catalogue";
import { core, page, parse, runCommands } from "./core";
import type { Request } from "./session";

export interface Daily {
  date: string;
  /** When the next one opens, in milliseconds since 1970 began. */
  closes_at: number;
  variant: number;
  /** 0 until the day has one. */
  result: number;
  streak: number;
  longest: number;
}

/** How a match stands, in rounds. Its level is 0 unless it is against a rival. */
export interface MatchScore {
  level: number;
  online: boolean;
  left: number;
  right: number;
}

export interface GameInProgress {
  id: string;
  request: Request;
  variant: number;
  score: number;
  moves: number;
  played_at: number;
  /** What it counts for so far. */
  record: number;
  is_best: boolean;
  /** It was left for a new game. */
  parked: boolean;
  /** For a match, in place of the score. */
  match?: MatchScore;
}

export interface Drill {
  id: string;
  game: GameName;
  missed_at: number;
}

/** A score, or in a race a time in milliseconds. 0 is none. */
export function bestOf(game: GameName, variant: number): number {
  const best = core.player_best(page, game, variant);
  runCommands();
  return best;
}

/** The challenge of the UTC date that `time` falls on. */
export function dailyChallenge(game: GameName, time: number): Daily {
  return parse(core.player_daily(page, game, time));
}

/** The latest first. */
export function gamesInProgress(): GameInProgress[] {
  return parse(core.player_playing(page));
}

/** A game's variants, with those that the player plays first. */
export function modesInOrder(game: GameName): number[] {
  return parse(core.player_modes(page, game));
}

export function courseOf(game: GameName): { id: string; done: boolean }[] {
  return parse(core.player_course(page, game));
}

/** Those that have waited longest come first. */
export function drills(game?: GameName): Drill[] {
  return parse(core.player_drills(page, game ?? ""));
}

export function drillAfter(game: GameName, id: string): Drill | null {
  return parse(core.player_drill_after(page, game, id));
}
