// A second try at a position in which the player went wrong. One that is missed becomes a drill.

import { signal } from "@preact/signals";
import { askCoach, type Cancel } from "../coach/ask";
import { Stage } from "../coach/hints";
import type { Judgement } from "../coach/messages";
import { Arena } from "../core/arena";
import type { CoreError } from "../core/session";
import { forgetDrill, keepDrill } from "../storage/drills";
import { Practice } from "./practice";

export type Outcome = "open" | "judging" | "right" | "wrong";

export class Attempt {
  readonly outcome = signal<Outcome>("open");
  judgement: Judgement | null = null;
  /** Whether a try was wrong, or the answer was shown. */
  isMissed = false;

  private readonly situation: Uint8Array;
  private readonly stops: (() => void)[];
  private readonly named = new Set<string | undefined>();
  private judged: string | null = null;
  private cancel: Cancel = () => {};

  private constructor(
    readonly practice: Practice,
    readonly position: string,
    /** What a review made of the move that was played in the game. */
    readonly original?: Judgement,
  ) {
    const { presenter, summary, hints } = practice;
    practice.attempt = this;
    hints.favourite = original?.best ?? "";
    this.situation = presenter.session.situation();

    this.stops = [
      summary.subscribe(({ last_move, edited }) => this.judge(edited ? null : last_move)),
      hints.stage.subscribe((stage) => stage >= Stage.Move && this.giveAway()),
      hints.advice.subscribe((advice) => {
        // The compare table also ranks the position after a try, and one that has been edited.
        if (!summary.value.last_move && !summary.value.edited) {
          this.named.add(advice?.moves[0]?.move);
        }
      }),
    ];
  }

  static open(position: string, original?: Judgement): Attempt | CoreError {
    const arena = Arena.open(`moves: 1\n${position}`);
    if (!(arena instanceof Arena)) {
      return arena;
    }

    return new Attempt(new Practice(arena), position, original);
  }

  stop(): void {
    this.cancel();
    for (const stop of this.stops) {
      stop();
    }
  }

  /** Call when the answer is shown. */
  giveAway(): void {
    if (!this.practice.summary.value.edited && this.outcome.value !== "right") {
      this.miss();
    }
  }

  private miss(): void {
    this.isMissed = true;
    keepDrill(this.position, Date.now());
  }

  private judge(move: string | null): void {
    if (move === this.judged) {
      return;
    }
    this.judged = move;
    this.cancel();
    this.outcome.value = move === null ? "open" : "judging";
    if (move !== null && move === this.original?.played) {
      this.conclude(this.original, false);
    } else if (move !== null) {
      // A deeper look may prefer another move, but one that the coach has named is never wrong.
      const isNamed = move === this.original?.best || this.named.has(move);
      this.cancel = askCoach(
        "judge",
        { situation: this.situation, move },
        (judgement) => this.conclude(judgement, judgement.sound || isNamed),
        () => this.practice.command("reset"),
      );
    }
  }

  private conclude(judgement: Judgement, isRight: boolean): void {
    this.judgement = judgement;
    if (!isRight) {
      this.miss();
    } else if (!this.isMissed) {
      forgetDrill(this.position);
    }
    this.outcome.value = isRight ? "right" : "wrong";
  }
}
