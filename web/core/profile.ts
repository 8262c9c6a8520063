// What the player has. See src/hosts/wasm/page/profile.c.
import type { GameName } from "./catalogue";
import { core, page, parse, runCommands } from "./core";
import type { Request } from "./session";

export interface Daily {
  date: string;
  variant: number;
  /** 0 until the day has one. */
  result: number;
  streak: number;
  longest: number;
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

export function unfinishedGame(game: GameName): { request: Request; score: number } | null {
  return parse(core.player_unfinished(page, game));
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
