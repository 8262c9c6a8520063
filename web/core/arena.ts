// The practice arena at a table. See src/hosts/wasm/page/arena.c.

import type { Pointer } from "./binding";
import { core, readJson, readString, withStrings } from "./core";
import { type CoreError, freshSeed, Session } from "./session";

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
  waiting: boolean;
  edited: boolean;
  can_undo: boolean;
  can_redo: boolean;
  goal: Condition[];
  move_limit: number;
  holds: boolean[];

  options: ArenaOptions;
  /** Null at a start. */
  last_move: string | null;
}

export type Fact = number | boolean | string | null;

export interface CompareRow {
  move: string;
  legal: boolean;
  over: boolean;
  [fact: string]: Fact | unknown[];
}

export type ArenaCommand = "undo" | "redo" | "reset" | "step";

function errorIn(reply: Pointer): CoreError | undefined {
  return readJson<{ error?: CoreError }>(reply).error;
}

export class Arena {
  private constructor(readonly session: Session) {}

  /** `text` is position text or a pasted link. */
  static open(text: string, seed = freshSeed()): Arena | CoreError {
    const session = Session.openWith((pointer) =>
      withStrings([text, seed], (...strings) =>
        core.arena_sit_down(pointer, ...strings, performance.now()),
      ),
    );
    return session instanceof Session ? new Arena(session) : session;
  }

  private get pointer(): Pointer {
    return this.session.pointer;
  }

  /** An ArenaSummary as JSON, which is cheap to compare with the last. */
  summaryText(): string {
    return readString(core.arena_summary(this.pointer));
  }

  compare(): CompareRow[] {
    return readJson<{ moves: CompareRow[] }>(core.arena_compare(this.pointer)).moves;
  }

  /** An empty name previews nothing. */
  preview(move: string): void {
    withStrings([move], (name) => core.arena_preview(this.pointer, name));
  }

  choose(move: string): void {
    withStrings([move], (name) => core.arena_choose(this.pointer, name, performance.now()));
  }

  command(command: ArenaCommand): void {
    withStrings([command], (name) => core.arena_command(this.pointer, name, performance.now()));
  }

  setOptions({ dealing, gravity, stepwise, editing }: ArenaOptions): void {
    core.arena_options(this.pointer, +dealing, +gravity, +stepwise, +editing, performance.now());
  }

  paint(brush: string, x: number, y: number, z: number): CoreError | undefined {
    return errorIn(withStrings([brush], (name) => core.arena_paint(this.pointer, name, x, y, z)));
  }

  clearBoard(): void {
    core.arena_clear_board(this.pointer);
  }

  setField(key: string, value: string): CoreError | undefined {
    return errorIn(
      withStrings([key, value], (...strings) => core.arena_set_field(this.pointer, ...strings)),
    );
  }

  /** The position on the board, with its goal. */
  text(): string {
    return readString(core.arena_text(this.pointer));
  }

  /** The position as its game's community shares it. */
  communityLink(): string | CoreError {
    const reply = readJson<{ link: string; error?: CoreError }>(core.arena_link(this.pointer));
    return reply.error ?? reply.link;
  }
}
