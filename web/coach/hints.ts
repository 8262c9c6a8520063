// The hints of a game or of the arena, as the core gives them. See src/hosts/wasm/page/hints.c.
import { computed, type ReadonlySignal } from "@preact/signals";
import type { Presenter } from "../board/presenter";
import type { Pointer } from "../core/binding";
import { core, parse } from "../core/core";
import type { Advice } from "./answers";

export enum Stage {
  None,
  Idea,
  Move,
  Line,
}

interface HintState {
  stage: Stage;
  /** How many moves of the planned line are shown as made. */
  step: number;
  /** Another number whenever another piece is in hand. */
  turn: number;
  searching: boolean;
  advice_revision: number;
}

export class Hints {
  readonly state: ReadonlySignal<HintState>;
  /** For the position on the board. Deeper answers replace it. */
  readonly advice: ReadonlySignal<Advice | null>;

  constructor(
    readonly presenter: Presenter,
    private readonly pointer: Pointer,
  ) {
    this.state = presenter.follow(() => core.hints_state(pointer));
    const revision = computed(() => this.state.value.advice_revision);
    this.advice = computed(() => (revision.value > 0 ? parse(core.hints_advice(pointer)) : null));
  }

  more(): void {
    this.presenter.act(() => core.hints_more(this.pointer, performance.now()));
  }

  showStep(step: number): void {
    this.presenter.act(() => core.hints_show_step(this.pointer, step, performance.now()));
  }

  dismiss(): void {
    this.presenter.act(() => core.hints_dismiss(this.pointer, performance.now()));
  }
}
