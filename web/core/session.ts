// One session of the core. See src/hosts/wasm/page/table.c.

import type { Pointer } from "./binding";
import type { Button, GameInfo, GameName, Variant } from "./catalogue";
import { catalogue, core, readJson, readString, withStrings } from "./core";
import { readScene } from "./scene";
import type { Scene } from "./sprite";

export type Phase = "title" | "playing" | "paused" | "over";

export interface Request {
  game: GameName;
  mode?: string;
  size?: string;
  seed?: string;
  position?: string;
  level?: number;
  /** The date of the daily challenge that this is. */
  daily?: string;
}

export interface CoreError {
  line: number;
  message: string;
  format: string;
  details: string[];
}

export interface Status {
  phase: Phase;
  ending: "game_over" | "time_up" | "finished" | null;
  ranked: boolean;
  can_undo: boolean;
  awaits_move: boolean;
  /** Another number whenever the player has something else to decide. */
  turn: number;
  /** The clock stands still until the next press. */
  thinking: boolean;
  /** The coach makes the moves until the next press. */
  piloted: boolean;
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

export interface Cue {
  kind: number;
  amount: number;
}

/** The parts of a game's state that the page itself reads. */
export interface State {
  queue: string[];
  hold?: string | null;
}

export function freshSeed(): string {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}

export class Session {
  private constructor(
    readonly pointer: Pointer,
    readonly game: GameName,
    readonly variant: Variant,
  ) {}

  static open(request: Request): Session | CoreError {
    const { game, mode = "", size = "", seed = freshSeed(), position = "", level = 1 } = request;
    return Session.openWith((pointer) =>
      withStrings([game, mode, size, seed, position], (...strings) =>
        core.table_open(pointer, ...strings, level, performance.now()),
      ),
    );
  }

  /** `open` starts something at a new table, and gives the core's reply. */
  static openWith(open: (pointer: Pointer) => Pointer): Session | CoreError {
    const pointer = core.table_new();
    const reply = readJson<{ game: GameName; variant: number; error?: CoreError }>(open(pointer));
    if (reply.error) {
      core.table_free(pointer);
      return reply.error;
    }
    const { variants } = catalogue.games[reply.game];
    return new Session(pointer, reply.game, variants[reply.variant] ?? variants[0]);
  }

  get info(): GameInfo {
    return catalogue.games[this.game];
  }

  free(): void {
    core.table_free(this.pointer);
  }

  start(now: number): void {
    core.table_start(this.pointer, now);
  }

  pause(now: number): void {
    core.table_pause(this.pointer, now);
  }

  resume(now: number): void {
    core.table_resume(this.pointer, now);
  }

  press(button: Button, now: number): void {
    core.table_press(this.pointer, catalogue.buttons.indexOf(button), now);
  }

  release(button: Button, now: number): void {
    core.table_release(this.pointer, catalogue.buttons.indexOf(button), now);
  }

  advance(now: number): void {
    core.table_advance(this.pointer, now);
  }

  undo(): void {
    core.table_undo(this.pointer);
  }

  /** Stops the clock for a hint. This and the next two make the game an assisted one. */
  think(now: number): void {
    core.table_think(this.pointer, now);
  }

  setPiloted(piloted: boolean, now: number): void {
    core.table_set_piloted(this.pointer, +piloted, now);
  }

  place(move: string, now: number): void {
    withStrings([move], (name) => core.table_place(this.pointer, name, now));
  }

  /** Shows `step` moves of a line as made, and any next one as a ghost. */
  foresee(line: string[], step: number): void {
    withStrings([line.join(" ")], (names) => core.table_foresee(this.pointer, names, step));
  }

  canStillMake(move: string): boolean {
    return withStrings([move], (name) => core.table_can_still_make(this.pointer, name)) !== 0;
  }

  /** What the coach needs to know, in a form that can be sent to its thread. */
  situation(onlyMove = ""): Uint8Array {
    const pointer = withStrings([onlyMove], (name) => core.table_situation(this.pointer, name));
    const bytes = new Uint8Array(core.memory.buffer, pointer, core.situation_bytes()).slice();
    core.release(pointer);
    return bytes;
  }

  setHandling(setting: number, value: number): void {
    core.table_set_handling(this.pointer, setting, value);
  }

  setView(view: View): void {
    const preview = view.preview === null ? -1 : catalogue.buttons.indexOf(view.preview);
    const { calm, turns, xray, sliceAxis, slice, spread } = view;
    const thousandths = Math.round(spread * 1000);
    core.table_set_view(this.pointer, +calm, turns, +xray, sliceAxis, slice, thousandths, preview);
  }

  draw(): Scene {
    return readScene(core.table_draw(this.pointer));
  }

  takeCue(): Cue | null {
    const cue = core.table_take_cue(this.pointer);
    const [kind = 0, amount = 0] = new Int32Array(core.memory.buffer, cue, 2);
    return cue === 0 ? null : { kind, amount };
  }

  state(): State {
    return readJson<State>(core.table_state(this.pointer));
  }

  /** The position as the player sees it, or in a game that has ended, the one before its end. */
  practiceText(): string {
    return readString(core.table_practice_text(this.pointer));
  }

  /** A Status as JSON, which is cheap to compare with the last. */
  statusText(): string {
    return readString(core.table_status(this.pointer));
  }

  /** The time to show: counting down in a mode with a limit. */
  clock(): number {
    return core.table_clock(this.pointer);
  }

  time(): number {
    return core.table_time(this.pointer);
  }

  /** The better of `best` and what this game has achieved. */
  record(best: number): number {
    return core.table_record(this.pointer, best);
  }
}
