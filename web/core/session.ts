// One board that the core runs, of whatever kind. See src/hosts/wasm/page/board.c.
import type { Pointer } from "./binding";
import type { Button, GameInfo, GameName, Variant } from "./catalogue";
import { catalogue, core, page, parse, runCommands, text } from "./core";
import { readScene } from "./scene";
import type { Scene } from "./sprite";

export type Phase = "title" | "playing" | "paused" | "over";

export interface Request {
  game: GameName;
  mode?: string;
  size?: string;
  seed?: string;
  position?: string;
  /** The date of the daily challenge that this is. */
  daily?: string;
}

export interface Status {
  phase: Phase;
  ending: "game_over" | "time_up" | "finished" | null;
  ranked: boolean;
  can_undo: boolean;
  awaits_move: boolean;
  counting_down: boolean;
  /** The clock stands still until the next press. */
  thinking: boolean;
  /** The coach makes the moves until the next press. */
  piloted: boolean;
  half_turns: boolean;
  /** Whether the drop button does anything. */
  drops: boolean;
  /** For the cube, the button that makes each move from the current view. */
  move_buttons: Record<string, Button>;
  gauges: Record<string, number>;
  totals: Record<string, number | boolean>;
  live_buttons: Button[];
  last_button: Button | null;
}

export interface View {
  calm: boolean;
  turns: number;
  xray: boolean;
  sliceAxis: number;
  slice: number;
  spread: number;
  preview: Button | null;
}

/** The parts of a game's state that the page itself reads. */
export interface State {
  queue: string[];
  hold?: string | null;
}

/** What the core replies when it has opened a board. */
export interface Opened {
  pointer: Pointer;
  game: GameName;
  variant: number;
}

export class Session {
  readonly pointer: Pointer;
  readonly game: GameName;
  readonly info: GameInfo;
  readonly variant: Variant;

  constructor({ pointer, game, variant }: Opened) {
    this.pointer = pointer;
    this.game = game;
    this.info = catalogue.games[game];
    this.variant = this.info.variants[variant] ?? this.info.variants[0];
  }

  close(): void {
    core.board_close(this.pointer, performance.now());
    runCommands();
  }

  pause(now: number): void {
    core.board_pause(this.pointer, now);
  }

  resume(now: number): void {
    core.board_resume(this.pointer, now);
  }

  press(button: Button, now: number): void {
    core.board_press(this.pointer, catalogue.buttons.indexOf(button), now);
  }

  release(button: Button, now: number): void {
    core.board_release(this.pointer, catalogue.buttons.indexOf(button), now);
  }

  setView(view: View): void {
    const preview = view.preview === null ? -1 : catalogue.buttons.indexOf(view.preview);
    const { calm, turns, xray, sliceAxis, slice, spread } = view;
    const thousandths = Math.round(spread * 1000);
    core.board_set_view(this.pointer, calm, turns, xray, sliceAxis, slice, thousandths, preview);
  }

  draw(): Scene {
    return readScene(core.board_draw(page, this.pointer));
  }

  state(): State {
    return parse(core.board_state(this.pointer));
  }

  /** The position as the player sees it, or in a game that has ended, the one before its end. */
  practiceText(): string {
    return text(core.board_practice_text(this.pointer));
  }

  /** Empty in the arena. */
  replay(): string {
    return text(core.board_replay(this.pointer));
  }

  /** The time to show: counting down in a mode with a limit. */
  clock(): number {
    return core.board_clock(this.pointer);
  }

  time(): number {
    return core.board_time(this.pointer);
  }
}
