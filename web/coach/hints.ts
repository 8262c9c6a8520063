// The coach at the player's side: hints in stages, and the ranking that the compare table shows.

import { signal } from "@preact/signals";
import type { Presenter } from "../board/presenter";
import type { Session } from "../core/session";
import { askCoach, type Cancel } from "./ask";
import { type Advice, Effort } from "./messages";

export enum Stage {
  None,
  Idea,
  Move,
  Line,
}

const EVERY_MOVE = 1000;
const NO_EFFORT = -1;

export class Hints {
  readonly stage = signal(Stage.None);
  /** For the position on the board. Deeper answers replace it. */
  readonly advice = signal<Advice | null>(null);
  readonly isSearching = signal(false);
  /** How many moves of the planned line are shown as made. */
  readonly step = signal(0);

  /** The move to advise while it can be made, as when a review has already named one. */
  favourite = "";

  private ranksEveryTurn = false;
  private answeredEffort: number = NO_EFFORT;
  private askedEffort: number = NO_EFFORT;
  private cancel: Cancel = () => {};
  private seen: { session?: Session; moves?: unknown; turn?: number } = {};

  constructor(readonly presenter: Presenter) {}

  get line(): string[] {
    return this.advice.value?.moves[0]?.line ?? [];
  }

  /** Gives away one stage more, and after the last, walks along the line. */
  more(): void {
    if (!this.presenter.status.value.awaits_move) {
      return;
    }
    if (this.stage.value === Stage.Line) {
      this.showStep((this.step.value + 1) % (this.line.length + 1));
      return;
    }
    this.stage.value = this.stage.value + 1;
    this.showStep(0);
    this.consult();
  }

  showStep(step: number): void {
    this.presenter.act((session) => session.think(performance.now()));
    this.step.value = step;
    this.draw();
  }

  /** Puts the hint away, and lets the clock run again. */
  dismiss(): void {
    this.putAway();
    this.presenter.act((session) => session.setPiloted(false, performance.now()));
  }

  putAway(): void {
    this.stage.value = Stage.None;
    this.step.value = 0;
    this.draw();
  }

  /** Whether to have advice ready for each position, without being asked. */
  rankEveryTurn(wanted: boolean): void {
    this.ranksEveryTurn = wanted;
    this.consult();
  }

  /** Call when the position on the board is another. */
  reset(): void {
    const { session, status } = this.presenter;
    this.seen = { session, moves: status.value.totals.moves, turn: status.value.turn };
    this.forget();
    this.putAway();
    this.consult();
  }

  /** Call whenever the game may have changed. */
  notice(): void {
    const { session, status } = this.presenter;
    const { totals, turn, thinking, phase } = status.value;
    const hasEnded = phase === "over" && this.stage.value !== Stage.None;
    if (session !== this.seen.session || totals.moves !== this.seen.moves || hasEnded) {
      this.reset();
    } else if (turn !== this.seen.turn) {
      this.seen.turn = turn;
      this.reconsider();
    } else if (session.info.real_time && !thinking && this.step.value > 0) {
      this.step.value = 0;
      this.draw();
    }
  }

  close(): void {
    this.cancel();
  }

  // Another piece is in hand. Advice that the player is following stays as it is.
  private reconsider(): void {
    const [move] = this.line;
    if (move !== undefined && !this.presenter.session.canStillMake(move)) {
      this.forget();
      this.consult();
    }
    this.step.value = 0;
    this.draw();
  }

  private forget(): void {
    this.cancel();
    this.answeredEffort = NO_EFFORT;
    this.askedEffort = NO_EFFORT;
    this.advice.value = null;
    this.isSearching.value = false;
  }

  private draw(): void {
    // The cube's ghost is a whole other board. Its move needs none: a direction says it all.
    const firstDrawn = this.presenter.session.info.real_time ? Stage.Move : Stage.Line;
    this.presenter.foresee(this.stage.value >= firstDrawn ? this.line : [], this.step.value);
  }

  private wantedEfforts(): Effort[] {
    if (this.stage.value !== Stage.None) {
      return [Effort.Fast, Effort.Normal, Effort.Deep];
    }
    return this.ranksEveryTurn ? [Effort.Normal] : [];
  }

  private consult(): void {
    const efforts = this.wantedEfforts().filter((effort) => effort > this.answeredEffort);
    const deepest = efforts.at(-1) ?? NO_EFFORT;
    if (deepest <= this.askedEffort) {
      return;
    }
    this.cancel();
    this.askedEffort = deepest;
    this.isSearching.value = true;
    const question = {
      situation: this.presenter.session.situation(this.favourite),
      efforts,
      mostMoves: EVERY_MOVE,
    };
    const { turn } = this.seen;
    const take = (
      { advice, effort }: { advice: Advice; effort: Effort },
      isLast: boolean,
    ): void => {
      this.answeredEffort = effort;
      this.isSearching.value = !isLast;
      if (!this.isBeingFollowed()) {
        this.advice.value = advice;
        this.draw();
        // A hold while the coach was thinking may have put its move out of reach.
        if (turn !== this.seen.turn) {
          this.reconsider();
        }
      }
    };
    this.cancel = askCoach("hint", question, take, () => {
      this.forget();
      this.putAway();
    });
  }

  // Once the player acts on a move that was shown, a second thought would only trip them up.
  private isBeingFollowed(): boolean {
    const isSteering =
      this.presenter.session.info.real_time && !this.presenter.status.value.thinking;
    const isShown = this.stage.value >= Stage.Move && this.advice.value !== null;
    return isShown && (isSteering || this.step.value > 0);
  }
}
