// The arena, as the core runs it. See src/hosts/wasm/screens/practice.c.
import { computed, type ReadonlySignal } from "@preact/signals";
import { followHandling } from "../board/handling";
import { Presenter } from "../board/presenter";
import type { Judgement, Solution } from "../coach/answers";
import { Hints } from "../coach/hints";
import type { Pointer } from "../core/binding";
import { type CoreError, core, type OrError, parse, text } from "../core/core";
import type { Opened, Session } from "../core/session";
import type { Key } from "../i18n/text";
import { Study } from "./study";

export interface ArenaOptions {
  dealing: boolean;
  gravity: boolean;
  stepwise: boolean;
  editing: boolean;
}

export interface Condition {
  name: string;
  amount: number;
  exactly?: boolean;
  colour?: string;
}

export interface ConditionKind {
  name: string;
  /** The last part of the keys of its words. */
  phrase: string;
  takes_number: boolean;
  colours: string[];
}

interface Offers {
  /** The game's community has links that a position can be written as. */
  has_links: boolean;
  has_odds: boolean;
  conditions: ConditionKind[];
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
  can_reset: boolean;
  goal: Condition[];
  /** Of each condition: the last part of the key of its words. */
  phrases: string[];
  together?: boolean;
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

export interface Solving extends Solution {
  is_running: boolean;
  nodes: number;
  budget: number;
}

export interface Listing {
  kind: "solutions";
  is_running: boolean;
  is_whole: boolean;
  count: number;
  nodes: number;
  budget: number;
}

export interface Odds {
  kind: "odds";
  is_running: boolean;
  is_whole: boolean;
  /** In hundredths of a percent. */
  share: number;
  lines: number;
  pieces: number;
  deals: number;
  tried: number;
  cleared: number;
  misses: string[];
}

interface Progress {
  lesson: string | null;
  /** The key of the words for what Enter does now. */
  next_step: Key | null;
  next_lesson: string | null;
  /** There is an answer to find, which the coach's ranking would give away. */
  has_secret: boolean;
  is_endless: boolean;
  /** Its links, in endless practice. */
  ready_chain: number;
  marks_ready_chain: boolean;
  solver: Solving | null;
  inquiry: Listing | Odds | null;
  retry: RetryState | null;
}

export type Spot = [x: number, y: number, z: number];

export type Fact = number | boolean | string | null;

export interface CompareRow {
  move: string;
  legal: boolean;
  over: boolean;
  [fact: string]: Fact | unknown[];
}

type ArenaCommand =
  | "undo"
  | "redo"
  | "reset"
  | "next_step"
  | "demonstrate"
  | "list_solutions"
  | "stop_searching"
  | "make_endless"
  | "deal_anew"
  | "toggle_marks";

type OpenedArena = Opened & { hints: Pointer; notes: { error: CoreError }[] };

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
  readonly study: Study;
  readonly offers: Offers;
  /** What could not be kept of what was opened. */
  readonly notes: CoreError[];

  private constructor(opened: OpenedArena) {
    this.presenter = new Presenter(opened);
    this.session = this.presenter.session;
    this.summary = this.presenter.follow(core.arena_summary);
    this.progress = this.presenter.follow(core.arena_progress);
    this.hints = new Hints(this.presenter, opened.hints);
    this.study = new Study(this.presenter);
    this.offers = parse(core.arena_offers(this.session.pointer));
    this.notes = opened.notes.map(({ error }) => error);
    const revision = computed(() => this.summary.value.revision);
    this.rows = computed(() => (revision.value > 0 ? this.compare() : []));
    // The editor lays out its cells from the picture, before the next frame.
    this.presenter.onClose(revision.subscribe(() => this.presenter.drawScene()));
    followHandling(this.presenter);
  }

  /** From the reply of one of the core's `exercise_` functions. */
  static open(reply: string | null): Practice | CoreError {
    const opened = parse<OrError<OpenedArena>>(reply);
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

  /** Paints a line of cells. Edits in a row that name the same stroke are one step. */
  paint(brush: string, stroke: string, [x, y]: Spot, to: Spot): CoreError | undefined {
    return errorIn(this.presenter.send(core.arena_paint, brush, stroke, x, y, ...to));
  }

  setField(key: string, value: string, stroke = ""): CoreError | undefined {
    return errorIn(this.presenter.send(core.arena_set_field, key, value, stroke));
  }

  setSize(size: string): CoreError | undefined {
    return errorIn(this.presenter.send(core.arena_set_size, size));
  }

  clearBoard(): void {
    this.presenter.send(core.arena_clear_board);
  }

  /** The position on the board, with its goal. For a link, a finished puzzle is its start. */
  text(purpose: "board" | "link" = "board"): string {
    return text(core.arena_text(this.session.pointer, purpose === "link"));
  }

  /** The first of those that have been listed. */
  solutions(count: number): string[][] {
    return parse(core.arena_solutions(this.session.pointer, count));
  }

  showSolution(index: number): void {
    this.presenter.send(core.arena_show_solution, index, performance.now());
  }

  countOdds(): CoreError | undefined {
    return errorIn(this.presenter.send(core.arena_count_odds, performance.now()));
  }

  private compare(): CompareRow[] {
    return parse<{ moves: CompareRow[] }>(core.arena_compare(this.session.pointer)).moves;
  }
}
