// A replay on screen, as the core plays it. See src/hosts/wasm/screens/replay.c.
import { computed, type ReadonlySignal } from "@preact/signals";
import { Presenter } from "../board/presenter";
import type { Pointer } from "../core/binding";
import type { Side } from "../core/catalogue";
import { type CoreError, core, type OrError, page, parse } from "../core/core";
import type { Opened } from "../core/session";
import type { MatchPart } from "../versus/round-picker";

export interface Mark {
  kind: string;
  amount: number;
  move: number;
  time: number;
}

interface Replay extends Opened, Partial<MatchPart> {
  /** In a match, the other side's board. */
  rival?: Pointer;
  score: number;
  moves: number;
  over: boolean;
  duration: number;
  marks: Mark[];
}

interface ViewerState {
  time: number;
  move: number;
  playing: boolean;
  speed: number;
}

export class Viewer {
  readonly presenter: Presenter;
  readonly rival?: Presenter;
  readonly time: ReadonlySignal<number>;
  readonly move: ReadonlySignal<number>;
  readonly playing: ReadonlySignal<boolean>;
  /** In per cent. */
  readonly speed: ReadonlySignal<number>;

  private constructor(
    readonly replay: Replay,
    private readonly source: Uint8Array,
  ) {
    this.presenter = new Presenter(replay);
    const state = this.presenter.follow<ViewerState>(core.replay_state);
    this.time = computed(() => state.value.time);
    this.move = computed(() => state.value.move);
    this.playing = computed(() => state.value.playing);
    this.speed = computed(() => state.value.speed);
    if (replay.rival !== undefined) {
      const rival = new Presenter({ ...replay, pointer: replay.rival });
      this.rival = rival;
      this.presenter.onClose(state.subscribe(() => rival.redraw()));
    }
  }

  /** `round` and `side` matter only in a match. */
  static open(bytes: Uint8Array, round: number, side: Side): Viewer | CoreError {
    const opened = parse<OrError<Replay>>(
      core.replay_open(page, bytes, performance.now(), round, side === "right"),
    );
    return opened.error ?? new Viewer(opened, bytes);
  }

  close(): void {
    this.presenter.close();
    this.rival?.close();
  }

  /** The whole game or match, as a file. */
  file(): string {
    return this.rival ? new TextDecoder().decode(this.source) : this.presenter.session.replay();
  }

  toggle(): void {
    this.presenter.send(core.replay_toggle, performance.now());
  }

  seek(time: number): void {
    this.presenter.send(core.replay_seek, time);
  }

  seekMove(move: number): void {
    this.presenter.send(core.replay_seek_move, move);
  }

  step(by: number): void {
    this.presenter.send(core.replay_step, by);
  }

  setSpeed(speed: number): void {
    this.presenter.send(core.replay_set_speed, speed);
  }

  changeSpeed(direction: 1 | -1): void {
    this.presenter.send(core.replay_change_speed, direction);
  }
}
