// A game played for real, as the core runs it. See src/hosts/wasm/page/game.c.
import type { ReadonlySignal } from "@preact/signals";
import { followHandling } from "../board/handling";
import { Presenter } from "../board/presenter";
import type { AdvisedMove } from "../coach/answers";
import { Hints } from "../coach/hints";
import type { Pointer } from "../core/binding";
import { type CoreError, catalogue, core, type OrError, page, parse } from "../core/core";
import type { Opened, Request } from "../core/session";
import { Choice, settings } from "../storage/settings";
import { watchStored } from "../storage/store";

interface GameState {
  /** Another number for each game that comes on the board. */
  serial: number;
  best: number;
  holds_best: boolean;
  /** The game is the coach's alone. */
  watched: boolean;
  /** Another number for each game that a restart interrupts; 0 while there is none. */
  interrupted: number;
  start_levels: number;
  /** Its id in the history, once it has ended. */
  past_game: string | null;
  /** The coach's move, when it plays slowly enough to explain. */
  choice: AdvisedMove | null;
}

type OpenedGame = Opened & { hints: Pointer; request: Request };

let pace: Choice<string> | undefined;

/** How fast the coach plays. */
export function watchingPace(): Choice<string> {
  pace ??= new Choice("pace", [catalogue.usual_pace, ...catalogue.paces]);
  return pace;
}

export class GameController {
  readonly presenter: Presenter;
  readonly state: ReadonlySignal<GameState>;
  readonly hints: Hints;
  readonly request: Request;

  private constructor(opened: OpenedGame) {
    const presenter = new Presenter(opened);
    this.presenter = presenter;
    this.request = opened.request;
    this.state = presenter.follow(core.game_state);
    this.hints = new Hints(presenter, opened.hints);
    followHandling(presenter);
    presenter.onClose(watchingPace().subscribe((name) => presenter.send(core.game_set_pace, name)));
    presenter.onClose(watchStored("best.", () => presenter.send(core.game_read_best)));
  }

  static open(request: Request, isWatched: boolean): GameController | CoreError {
    const { game, mode = "", size = "", seed = "", position = "", daily = "" } = request;
    const address = [game, mode, size, seed, position, daily] as const;
    const level = settings.startLevel.value;
    const opened = parse<OrError<OpenedGame>>(
      core.game_open(page, ...address, level, isWatched, performance.now()),
    );
    return opened.error ?? new GameController(opened);
  }

  pause(): void {
    this.presenter.send(core.board_pause, performance.now());
  }

  /** Starts, resumes or starts again: whichever gets a game going. */
  proceed(time = performance.now()): void {
    this.presenter.send(core.game_proceed, time);
  }

  restart(time = performance.now()): void {
    this.presenter.send(core.game_restart, time);
  }

  takeBack(): void {
    this.presenter.send(core.game_take_back, performance.now());
  }

  undo(): void {
    this.presenter.send(core.game_undo, performance.now());
  }

  setLevel(level: number): void {
    this.presenter.send(core.game_set_level, level, performance.now());
  }

  setPiloted(piloted: boolean): void {
    this.presenter.send(core.game_set_piloted, piloted, performance.now());
  }

  /** Whether the game has only just ended, so that its keys must not answer the result card. */
  guardsResult(time: number): boolean {
    return core.game_guards_result(this.presenter.session.pointer, time);
  }
}
