// What the log of training says. See src/hosts/wasm/screens/plan.c.
import type { GameName } from "../core/catalogue";
import { core, page, parse } from "../core/core";
import { withRows } from "../storage/history";

export type StepName = "drills" | "puzzles" | "lesson" | "daily";

export interface Step {
  name: StepName;
  wanted: number;
  done: number;
}

export interface Plan {
  game: GameName;
  theme: string | null;
  lesson: string | null;
  minutes: number;
  streak: number;
  /** Null once all are done. */
  next: StepName | null;
  steps: Step[];
}

export interface Habit {
  habit: string;
  lesson: string;
  theme: string;
  /** Of all that mistakes have cost, in per cent. */
  share: number;
  trend: "shrinking" | "steady" | "growing" | null;
}

export type TrainerKind = "shape" | "keys" | "question";

export interface Skill {
  rating: number;
  provisional: boolean;
  puzzles: number;
  best_rush: number;
  reviews: number;
  themes: { theme: string; tries: number; solved: number; is_weakest: boolean }[];
  habits: Habit[];
  has_set_ups: boolean;
  top_level: number;
  trainers: { name: string; kind: TrainerKind; level: number }[];
}

export type Measure = "accuracy" | "puzzles" | "versus" | "speed";

export interface Progress {
  /** In each period. */
  days: number;
  periods: ({ date: string } & Record<Measure, number | null>)[];
}

export interface Medals {
  /** The lowest first. None until the computer players have set them. */
  scores: number[];
  won: number;
}

/** Without a game, it is in the one that is played most. */
export function todaysPlan(game?: GameName): Plan {
  return parse(core.training_today(page, game ?? ""));
}

export function skillIn(game: GameName): Skill {
  return parse(core.training_skill(page, game));
}

export function progressIn(game: GameName): Promise<Progress> {
  return withRows(() => parse(core.training_progress(page, game)));
}

export function medalsOf(game: GameName, date: string): Medals {
  return parse(core.training_medals(page, game, date));
}
