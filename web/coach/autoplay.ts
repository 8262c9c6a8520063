// The coach playing a game by itself, while the table is piloted.

import { signal } from "@preact/signals";
import type { Presenter } from "../board/presenter";
import { Choice } from "../storage/settings";
import { askCoach, type Cancel } from "./ask";
import { type AdvisedMove, Effort } from "./messages";

export interface Pace {
  /** How long each move is shown before it is made. */
  delay: number;
  effort: Effort;
  showsGhost: boolean;
}

export const PACES = {
  slow: { delay: 2500, effort: Effort.Normal, showsGhost: true },
  steady: { delay: 900, effort: Effort.Normal, showsGhost: true },
  quick: { delay: 250, effort: Effort.Normal, showsGhost: true },
  flat_out: { delay: 0, effort: Effort.Fast, showsGhost: false },
} satisfies Record<string, Pace>;

export type PaceName = keyof typeof PACES;

export const watchingPace = new Choice<PaceName>("pace", ["steady", "slow", "quick", "flat_out"]);

export class Pilot {
  /** The move that it is about to make, or has just made. */
  readonly choice = signal<AdvisedMove | null>(null);

  private cancel: Cancel = () => {};
  private isBusy = false;

  constructor(
    private readonly presenter: Presenter,
    private readonly pace: () => Pace,
  ) {}

  /** Call whenever the game may have changed. */
  notice(): void {
    const { piloted, awaits_move } = this.presenter.status.value;
    if (!piloted || !awaits_move) {
      this.stop();
    } else if (!this.isBusy) {
      this.think();
    }
  }

  stop(): void {
    if (this.isBusy) {
      this.isBusy = false;
      this.cancel();
      this.presenter.foresee([], 0);
    }
  }

  private think(): void {
    const { effort } = this.pace();
    const began = performance.now();
    const question = {
      situation: this.presenter.session.situation(),
      efforts: [effort],
      mostMoves: 1,
    };
    this.isBusy = true;
    this.cancel = askCoach(
      "hint",
      question,
      ({ advice }) => advice.moves[0] && this.intend(advice.moves[0], performance.now() - began),
      () => this.presenter.act((session) => session.setPiloted(false, performance.now())),
    );
  }

  private intend(choice: AdvisedMove, spent: number): void {
    const { delay, showsGhost } = this.pace();
    this.choice.value = choice;
    // The cube's ghost is a whole other board, which would hide the game.
    if (showsGhost && this.presenter.session.info.real_time) {
      this.presenter.foresee([choice.move], 0);
    }
    const play = (): void => {
      this.stop();
      this.presenter.act((session) => session.place(choice.move, performance.now()));
    };
    // In a frame, so that it plays no faster than it is drawn, and not at all in a hidden tab.
    let frame = 0;
    const timer = setTimeout(() => {
      frame = requestAnimationFrame(play);
    }, delay - spent);
    this.cancel = () => {
      clearTimeout(timer);
      cancelAnimationFrame(frame);
    };
  }
}
