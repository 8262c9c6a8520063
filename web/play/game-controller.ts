// A game played for real, as the core runs it. See src/hosts/wasm/page/game.c.
import { type ReadonlySignal, signal } from "@preact/signals";
import { followHandling } from "../board/handling";
import { Presenter } from "../board/presenter";
import type { AdvisedMove } from "../coach/answers";
import { Hints } from "../coach/hints";
import type { Pointer } from "../core/binding";
import { type CoreError, catalogue, core, type OrError, page, parse } from "../core/core";
import type { Opened, Request } from "../core/session";
import { Choice, settings } from "../storage/settings";
import { watchOtherTabs } from "../storage/store";

interface GameState {
  /** Another number for each game that comes on the board. */
  serial: number;
  request: Request;
  /** The id of its save, once that has a move in it. */
  save: string;
  /** What counts of an assisted game, or 0. */
  earned: number;
  /** It is a daily challenge that did not begin on its day. */
  closed: boolean;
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

export interface Split {
  progress: number;
  time: number;
}

interface GameLog {
  figures: Record<string, number>;
  splits: Split[];
}

type OpenedGame = Opened & { hints: Pointer };

/** Which of a request's games to open. */
export interface GameChoice {
  save: string;
  isNew: boolean;
  isWatched: boolean;
  /** The address, if it names a ghost. */
  ghostQuery?: URLSearchParams;
}

let pace: Choice<string> | undefined;

/** How fast the coach plays. */
export function watchingPace(): Choice<string> {
  pace ??= new Choice("pace", [catalogue.usual_pace, ...catalogue.paces]);
  return pace;
}

export class GameController {
  readonly presenter: Presenter;
  readonly state: ReadonlySignal<GameState>;
  readonly log: ReadonlySignal<GameLog>;
  readonly hints: Hints;
  /** Those of the ghost, or else of the best. */
  readonly rivalSplits = signal<Split[]>([]);
  /** In words, once there is a ghost. */
  readonly ghostResult = signal("");

  private constructor(
    opened: OpenedGame,
    readonly ghostQuery?: URLSearchParams,
  ) {
    const presenter = new Presenter(opened);
    this.presenter = presenter;
    this.state = presenter.follow(core.game_state);
    this.log = presenter.follow(core.game_log);
    this.hints = new Hints(presenter, opened.hints);
    followHandling(presenter);
    presenter.onClose(watchingPace().subscribe((name) => presenter.send(core.game_set_pace, name)));
    presenter.onClose(watchOtherTabs(() => presenter.send(core.game_catch_up, performance.now())));
  }

  static open(request: Request, choice: GameChoice): GameController | CoreError {
    const { game, mode = "", size = "", seed = "", position = "", daily = "" } = request;
    const address = [game, mode, size, seed, position, daily] as const;
    const { save, isNew, isWatched } = choice;
    const level = settings.startLevel.value;
    const opened = parse<OrError<OpenedGame>>(
      core.game_open(page, ...address, level, save, isNew, isWatched, performance.now()),
    );
    return opened.error ?? new GameController(opened, daily ? undefined : choice.ghostQuery);
  }

  /** In hundredths of a move a second, for each stretch of the game. */
  pace(): number[] {
    return parse(core.game_pace(this.presenter.session.pointer));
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
