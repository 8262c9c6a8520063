// The arena, as the core runs it. See src/hosts/wasm/screens/practice.c.
import { computed, type ReadonlySignal } from "@preact/signals";
import { followHandling } from "../board/handling";
import { Presenter } from "../board/presenter";
import type { Judgement, Solution } from "../coach/answers";
import { Hints } from "../coach/hints";
import type { Pointer } from "../core/binding";
import { type CoreError, core, type OrError, parse, text } from "../core/core";
import type { Opened, Session } from "../core/session";

export interface ArenaOptions {
  dealing: boolean;
  gravity: boolean;
  stepwise: boolean;
  editing: boolean;
}

export interface Condition {
  name: string;
  amount: number;
}

export interface ArenaSummary {
  revision: number;
  variant: number;
  moves: number;
  verdict: "solved" | "lost" | "out_of_moves" | "out_of_pieces" | null;
  halted: boolean;
  edited: boolean;
  can_undo: boolean;
  can_redo: boolean;
  /** The game's community has links that a position can be written as. */
  has_links: boolean;
  goal: Condition[];
  move_limit: number;
  holds: boolean[];
  options: ArenaOptions;
}

/** A second try at a mistake. */
export interface RetryState {
  drill: string;
  outcome: "open" | "judging" | "right" | "wrong";
  /** A try was wrong, or the answer was shown. */
  missed: boolean;
  solved: boolean;
  graded?: Judgement;
}

interface Progress {
  lesson: string | null;
  /** The key of the words for what Enter does now. */
  next_step: "next_link" | "deal_more" | "next_lesson" | "try_yourself" | "try_again" | null;
  next_lesson: string | null;
  /** There is an answer to find, which the coach's ranking would give away. */
  has_secret: boolean;
  solver: Solution | "searching" | null;
  retry: RetryState | null;
}

export type Fact = number | boolean | string | null;

export interface CompareRow {
  move: string;
  legal: boolean;
  over: boolean;
  [fact: string]: Fact | unknown[];
}

type ArenaCommand = "undo" | "redo" | "reset" | "next_step" | "demonstrate";

function errorIn(reply: string | null | undefined): CoreError | undefined {
  return reply === undefined ? undefined : parse<OrError<object>>(reply).error;
}

export class Practice {
  readonly presenter: Presenter;
  readonly session: Session;
  readonly summary: ReadonlySignal<ArenaSummary>;
  readonly progress: ReadonlySignal<Progress>;
  readonly rows: ReadonlySignal<CompareRow[]>;
  readonly hints: Hints;

  private constructor(opened: Opened & { hints: Pointer }) {
    this.presenter = new Presenter(opened);
    this.session = this.presenter.session;
    this.summary = this.presenter.follow(core.arena_summary);
    this.progress = this.presenter.follow(core.arena_progress);
    this.hints = new Hints(this.presenter, opened.hints);
    const revision = computed(() => this.summary.value.revision);
    this.rows = computed(() => (revision.value > 0 ? this.compare() : []));
    // The editor lays out its cells from the picture, before the next frame.
    this.presenter.onClose(revision.subscribe(() => this.presenter.drawScene()));
    followHandling(this.presenter);
  }

  /** From the reply of one of the core's `exercise_` functions. */
  static open(reply: string | null): Practice | CoreError {
    const opened = parse<OrError<Opened & { hints: Pointer }>>(reply);
    return opened.error ?? new Practice(opened);
  }

  command(command: ArenaCommand): void {
    this.presenter.send(core.arena_command, command, performance.now());
  }

  /** An empty name previews nothing. */
  preview(move: string): void {
    this.presenter.send(core.arena_preview, move);
  }

  choose(move: string): void {
    this.presenter.send(core.arena_choose, move, performance.now());
  }

  setOptions(change: Partial<ArenaOptions>): void {
    const { dealing, gravity, stepwise, editing } = { ...this.summary.peek().options, ...change };
    this.presenter.send(core.arena_options, dealing, gravity, stepwise, editing, performance.now());
  }

  /** Whether the coach ranks the moves of each position. */
  setRanked(isRanked: boolean): void {
    this.presenter.send(core.arena_set_ranked, isRanked);
  }

  paint(brush: string, x: number, y: number, z: number): CoreError | undefined {
    return errorIn(this.presenter.send(core.arena_paint, brush, x, y, z));
  }

  setField(key: string, value: string): CoreError | undefined {
    return errorIn(this.presenter.send(core.arena_set_field, key, value));
  }

  clearBoard(): void {
    this.presenter.send(core.arena_clear_board);
  }

  /** The position on the board, with its goal. */
  text(): string {
    return text(core.arena_text(this.session.pointer));
  }

  /** The position as its game's community shares it. */
  communityLink(): string | CoreError {
    const reply = parse<OrError<{ link: string }>>(core.arena_link(this.session.pointer));
    return reply.error ?? reply.link;
  }

  private compare(): CompareRow[] {
    return parse<{ moves: CompareRow[] }>(core.arena_compare(this.session.pointer)).moves;
  }
}
