// What the coach says, as the core writes it.
import type { Button } from "../core/catalogue";

export interface Keystroke {
  button: Button;
  /** Until the piece stops. */
  held: boolean;
}

export interface Reason {
  code: string;
  numbers: number[];
}

export interface AdvisedMove {
  move: string;
  value: number;
  line: string[];
  reasons: Reason[];
}

export interface Advice {
  /** Best first. */
  moves: AdvisedMove[];
  idea: Reason | null;
}

export const GRADES = ["best", "good", "inaccuracy", "mistake", "blunder"] as const;
export type Grade = (typeof GRADES)[number];

export interface Judgement {
  played: string;
  best: string;
  /** The best move and what would follow it. */
  line: string[];
  grade: Grade;
  /** Whether the move is nearly as good as the best. */
  sound: boolean;
  /** These two are in thousandths. */
  loss: number;
  worth: number;
  fault: Reason | null;
}

export interface ReviewedMove extends Judgement {
  number: number;
  /** Position text: what the player saw before the move. */
  position: string;
  technique: Reason | null;
  /** It is sound, but the game is all but lost. */
  hopeless: boolean;
  presses?: number;
  fewest?: number;
  /** The fewest, where some were wasted. */
  keys?: Keystroke[];
}

/** In milliseconds. */
export interface RaceTime {
  total: number;
  spent: Record<string, number>;
  slowest: number[];
}

export interface ReviewTotals {
  accuracy: number;
  grades: Record<Grade, number>;
  /** The costliest first. `moments` are the numbers of its costliest moves. */
  habits: { habit: string; lesson: string; moves: number; moments: number[] }[];
  best_moments: { number: number; technique: Reason }[];
  time: RaceTime | null;
  finesse: { pieces: number; clean: number; presses: number; fewest: number } | null;
}

export interface Solution {
  result: "solved" | "no_solution" | "limit";
  moves: string[];
}
