// The coach's review of one game, as its results arrive. See src/hosts/wasm/screens/review.c.
import type { ReadonlySignal } from "@preact/signals";
import type { ReviewedMove, ReviewTotals } from "../coach/answers";
import type { Pointer } from "../core/binding";
import type { GameName } from "../core/catalogue";
import { type CoreError, core, news, type OrError, page, parse, runCommands } from "../core/core";
import { Polled } from "../core/polled";
import { Practice } from "../practice/practice";

interface Result {
  pointer: Pointer;
  game: GameName;
  variant: number;
  moves: number;
}

interface Progress {
  state: "running" | "done" | "stopped";
  graded: number;
  /** The number of the move to show until the player picks one. */
  opening_move: number;
  /** The numbers of the moves to try again. */
  worst_moves: number[];
  totals?: ReviewTotals;
}

export class GameReview {
  /** Grows with each change of `progress`. */
  readonly moves: ReviewedMove[] = [];
  readonly progress: ReadonlySignal<Progress>;

  private readonly polled: Polled<Progress>;
  private readonly stops: (() => void)[];

  private constructor(
    readonly result: Result,
    readonly replay: Uint8Array,
  ) {
    this.polled = new Polled(() => core.review_progress(result.pointer));
    this.progress = this.polled.signal;
    this.stops = [
      this.progress.subscribe(({ graded }) => this.readMoves(graded)),
      news.subscribe(() => this.polled.refresh()),
    ];
  }

  static open(replay: Uint8Array): GameReview | CoreError {
    const opened = parse<OrError<Result>>(core.review_open(page, replay));
    return opened.error ?? new GameReview(opened, replay);
  }

  close(): void {
    for (const stop of this.stops) {
      stop();
    }
    core.review_close(this.result.pointer);
    runCommands();
  }

  /** Keeps what has been graded so far. */
  stop(): void {
    core.review_stop(this.result.pointer);
    this.polled.refresh();
  }

  /** The nearest faulted move in that direction, if there is one. */
  nextFault(number: number, direction: number): number | undefined {
    return core.review_next_fault(this.result.pointer, number, direction) || undefined;
  }

  tryAgain(number: number): Practice | CoreError {
    return Practice.open(
      core.exercise_mistake(page, this.result.pointer, number, performance.now()),
    );
  }

  private readMoves(graded: number): void {
    while (this.moves.length < graded) {
      this.moves.push(parse(core.review_move(this.result.pointer, this.moves.length + 1)));
    }
  }
}
