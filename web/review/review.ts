// The coach's review of one game, as its results arrive.

import { signal } from "@preact/signals";
import { askCoach, type Cancel } from "../coach/ask";
import type { ReviewedMove, ReviewTotals } from "../coach/messages";
import type { Result } from "../core/replay";

const MOST_RETRIES = 6;

export interface Progress {
  totals: ReviewTotals | null;
  state: "running" | "done" | "stopped";
}

export class GameReview {
  /** Grows with each change of `progress`. */
  readonly moves: ReviewedMove[] = [];
  readonly progress = signal<Progress>({ totals: null, state: "running" });

  private readonly cancel: Cancel;

  constructor(
    replay: Uint8Array,
    readonly result: Result,
  ) {
    this.cancel = askCoach(
      "review",
      { replay },
      ({ moves, totals }, isLast) => {
        this.moves.push(...moves);
        this.progress.value = { totals, state: isLast ? "done" : "running" };
      },
      () => this.stop(),
    );
  }

  /** Keeps what has been graded so far. */
  stop(): void {
    this.cancel();
    if (this.progress.value.state === "running") {
      this.progress.value = { ...this.progress.value, state: "stopped" };
    }
  }

  faults(): ReviewedMove[] {
    return this.moves.filter(({ sound }) => !sound);
  }

  /** The costliest faults, in the order of the game. Repeats of the move before come last. */
  worstMoments(): ReviewedMove[] {
    const isEcho = ({ number, fault, grade }: ReviewedMove): boolean => {
      const before = this.moves[number - 2];
      return before?.fault?.code === fault?.code && before?.grade === grade;
    };
    return this.faults()
      .sort((a, b) => Number(isEcho(a)) - Number(isEcho(b)) || b.loss - a.loss)
      .slice(0, MOST_RETRIES)
      .sort((a, b) => a.number - b.number);
  }
}
