// A match played for real, as the core runs it. See src/hosts/wasm/screens/versus.c.
import { computed, type ReadonlySignal } from "@preact/signals";
import { followHandling } from "../board/handling";
import { Presenter } from "../board/presenter";
import type { Pointer } from "../core/binding";
import { type Keyset, SIDES, type Side, type VersusGame } from "../core/catalogue";
import { type CoreError, core, type OrError, page, parse, runCommands, text } from "../core/core";
import type { Opened } from "../core/session";
import type { Players, Summary } from "./players";

/** As an address spells it. An empty part is left to the core. */
export interface MatchRequest {
  game: string;
  against: string;
  wins: string;
  seed: string;
  save: string;
}

export interface Volley {
  id: number;
  side: Side;
  attack: number;
  cancelled: number;
}

export type Stage = "title" | "round" | "between" | "over";

/** What any match on a screen shows around its boards. */
export interface TableStatus extends Record<Side, { wins: number; ready: number; later: number }> {
  stage: Stage;
  paused: boolean;
  players: Players;
  wins: number;
  round: number;
  round_winner: Side | null;
  volleys: Volley[];
  /** Its id in the history, once that has it. */
  past_game: string | null;
}

interface MatchStatus extends TableStatus {
  /** Another number for each match that comes on the boards. */
  serial: number;
  against: string;
}

type OpenedMatch = Opened & { game: VersusGame; match: Pointer; right: Pointer };

export class Match {
  readonly game: VersusGame;
  readonly boards: Record<Side, Presenter>;
  readonly status: ReadonlySignal<MatchStatus>;
  /** Unlike `status`, it does not change with every attack. */
  readonly phase: ReadonlySignal<Stage | "paused">;
  readonly isLocal: boolean;

  private readonly pointer: Pointer;

  private constructor(opened: OpenedMatch) {
    const left = new Presenter(opened);
    const right = new Presenter({ ...opened, pointer: opened.right });
    this.game = opened.game;
    this.pointer = opened.match;
    this.boards = { left, right };
    this.status = left.follow(() => core.versus_status(this.pointer));
    this.phase = computed(() => (this.status.value.paused ? "paused" : this.status.value.stage));
    this.isLocal = this.status.peek().against === "local";
    for (const side of this.people) {
      followHandling(this.boards[side], this.keyset(side));
    }
    // The left board hears of everything, and a board at rest draws no frames by itself.
    left.onClose(this.status.subscribe(() => right.act(() => {})));
    right.onClose(right.status.subscribe(() => left.act(() => {})));
  }

  /** The history's rows must be loaded. */
  static open({ game, against, wins, seed, save }: MatchRequest): Match | CoreError {
    const opened = parse<OrError<OpenedMatch>>(
      core.versus_open(page, game, against, wins, seed, save, performance.now()),
    );
    return opened.error ?? new Match(opened);
  }

  get people(): readonly Side[] {
    return this.isLocal ? SIDES : ["left"];
  }

  keyset(side: Side): Keyset {
    return this.isLocal ? `${this.game}.${side}` : this.game;
  }

  close(): void {
    this.boards.left.detach();
    this.boards.right.detach();
    core.versus_close(this.pointer, performance.now());
    runCommands();
  }

  pause(time = performance.now()): void {
    this.boards.left.send(core.board_pause, time);
  }

  /** Starts, resumes, goes to the next round or has a rematch: whichever gets play going. */
  proceed(time = performance.now()): void {
    this.boards.left.act(() => core.versus_proceed(this.pointer, time));
  }

  restart(time = performance.now()): void {
    this.boards.left.act(() => core.versus_restart(this.pointer, time));
  }

  /** Whether a round has only just ended, so that its keys must not answer a card. */
  guardsResult(time: number): boolean {
    this.boards.left.send(core.board_advance, time);
    return core.versus_guards_result(this.pointer);
  }

  summary(): Summary {
    return parse(core.versus_summary(this.pointer));
  }

  state(): object {
    return { ...parse<object>(core.versus_state(this.pointer)), best: null };
  }

  file(): string {
    return text(core.versus_file(this.pointer));
  }
}
