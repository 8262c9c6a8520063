// What the page and the coach's threads say to each other.

export enum Effort {
  Fast,
  Normal,
  Deep,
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
  presses?: number;
  fewest?: number;
}

export interface ReviewTotals {
  accuracy: number;
  grades: Record<Grade, number>;
  finesse: { pieces: number; clean: number; presses: number; fewest: number } | null;
}

export interface Solution {
  result: "solved" | "no_solution" | "limit";
  moves: string[];
}

/** A `situation` is the bytes of the core's own struct, from Table.situation(). */
export interface Questions {
  hint: { situation: Uint8Array; efforts: Effort[]; mostMoves: number };
  judge: { situation: Uint8Array; move: string };
  solve: { situation: Uint8Array };
  review: { replay: Uint8Array };
}

export interface Answers {
  /** One for each effort. */
  hint: { advice: Advice; effort: Effort };
  judge: Judgement;
  solve: Solution;
  /** The moves since the last answer, and the totals so far. */
  review: { moves: ReviewedMove[]; totals: ReviewTotals };
}

export type Topic = keyof Questions;

export type Letter = { [T in Topic]: { topic: T } & Questions[T] }[Topic] & {
  module: WebAssembly.Module;
};

export interface Reply<T extends Topic> {
  answer: Answers[T];
  isLast: boolean;
}
