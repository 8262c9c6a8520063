// "Show me": asks the solver, then plays its answer one move at a time.

import { signal } from "@preact/signals";
import { askCoach } from "../coach/ask";
import type { Solution } from "../coach/messages";
import type { ArenaSummary } from "../core/arena";
import type { Practice } from "./practice";

const PREVIEW_MS = 800;
const REST_MS = 450;

export class Demonstration {
  readonly answer = signal<Solution | "searching" | null>(null);
  /** Whether the solver has played a move since the position was last at its start. */
  hasHelped = false;

  private cancel = (): void => {};
  private expectedRevision = 0;
  private canRedoHelp = false;

  constructor(private readonly practice: Practice) {}

  start(): void {
    const { practice } = this;
    this.stop();
    // The solver deals nothing and takes its time.
    practice.setOptions({ dealing: false, gravity: false, editing: false });
    if (practice.summary.value.halted) {
      practice.command("reset");
    }
    this.expectedRevision = practice.summary.value.revision;
    this.answer.value = "searching";
    const take = (answer: Solution): void => {
      this.answer.value = answer;
      this.playOut(answer.moves);
    };
    const situation = practice.arena.session.situation();
    this.cancel = askCoach("solve", { situation }, take, () => this.stop());
  }

  stop(): void {
    this.cancel();
    this.answer.value = null;
  }

  /** Call before a redo, since the solver's moves do not become the player's by being redone. */
  noticeRedo(): void {
    this.hasHelped ||= this.canRedoHelp;
  }

  /** Anything that the player does to the position ends the demonstration. */
  notice({ revision, moves }: ArenaSummary): void {
    this.hasHelped &&= moves > 0;
    if (moves > 0) {
      this.canRedoHelp = this.hasHelped;
    }
    if (this.answer.value !== null && revision !== this.expectedRevision) {
      this.stop();
    }
  }

  private after(delay: number, action: () => void): void {
    const timer = setTimeout(action, delay);
    this.cancel = () => clearTimeout(timer);
  }

  private playOut([move, ...rest]: string[]): void {
    const { practice } = this;
    if (move === undefined) {
      return;
    }
    if (practice.presenter.scene.moving || practice.summary.value.waiting) {
      this.after(REST_MS, () => this.playOut([move, ...rest]));
      return;
    }
    practice.preview(move);
    this.after(PREVIEW_MS, () => {
      this.hasHelped = true;
      this.expectedRevision++;
      practice.choose(move);
      this.after(REST_MS, () => this.playOut(rest));
    });
  }
}
