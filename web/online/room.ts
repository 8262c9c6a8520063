// A room online, as the core runs it. See src/hosts/wasm/screens/online.c.
import { batch, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { followHandling } from "../board/handling";
import { Presenter } from "../board/presenter";
import type { Pointer } from "../core/binding";
import { SIDES, type Side, type VersusGame } from "../core/catalogue";
import { type CoreError, core, type OrError, page, parse, runCommands, text } from "../core/core";
import { Polled } from "../core/polled";
import type { MatchRequest, TableStatus } from "../versus/match";
import { ownName, type Summary } from "../versus/players";
import { Connection } from "./connection";
import { readSpares, readTicket, storeTicket } from "./tickets";

// For the core's timers, which must run even when no frame is drawn.
const TICK_MS = 100;

export interface RoomStatus extends TableStatus {
  forfeited: Side | null;
  /** The round is about to be played again, since its first try was lost with the server. */
  repeated: boolean;
  /** Whom the round is waiting for. */
  awaited: Side | null;
  /** In seconds; 0 if that is not about to happen. */
  forfeits_in: number;
  resumes_in: number;
}

export interface LobbySeat {
  presence: "vacant" | "away" | "here";
  ready: boolean;
  /** Matches, in this room. */
  won: number;
  name: string;
}

export interface Lobby extends Record<Side, LobbySeat> {
  code: string;
  link: "connecting" | "joined" | "reconnecting" | "unreachable" | "ended";
  /** Why the server last ended the connection. */
  denial: string;
  /** Whether it has been in the room. */
  entered: boolean;
  /** The last match was lost with the server. */
  void: boolean;
  /** Null for a watcher. */
  side: Side | null;
  game: VersusGame;
  wins: number;
  /** If whoever opened the room has fixed the deal. */
  seed?: string;
  watchers: number;
}

export type Boards = Record<Side, Presenter>;

export class Room {
  readonly status: ReadonlySignal<RoomStatus>;
  readonly lobby: ReadonlySignal<Lobby>;
  /** They are replaced when the game changes. */
  readonly boards: Signal<Boards>;

  private readonly polled: [status: Polled<RoomStatus>, lobby: Polled<Lobby>];
  private readonly connection: Connection;
  private readonly stops: (() => void)[];
  private ticketSerial = -1;
  private isClosed = false;

  private constructor(private readonly pointer: Pointer) {
    this.polled = [
      new Polled(() => core.online_status(pointer)),
      new Polled(() => core.online_lobby(pointer)),
    ];
    this.status = this.polled[0].signal;
    this.lobby = this.polled[1].signal;
    this.connection = new Connection(pointer, this.lobby.peek().code, () => this.act(() => {}));
    this.boards = signal(this.openBoards());
    const timer = setInterval(() => this.act(() => {}), TICK_MS);
    this.stops = [
      () => clearInterval(timer),
      ownName.subscribe((name) => this.act(() => core.online_set_name(pointer, name))),
      // A board at rest draws no frames by itself.
      this.status.subscribe(() => this.forEachBoard((board) => board.act(() => {}))),
    ];
  }

  /** Joins the room that has the code, or if that is empty opens a new one. */
  static open(code: string, { game, wins, seed }: MatchRequest): Room | CoreError {
    const opened = parse<OrError<{ room: Pointer }>>(
      core.online_open(page, code, readTicket(), readSpares(), game, wins, seed, performance.now()),
    );
    return opened.error ?? new Room(opened.room);
  }

  close(): void {
    this.setAway(true);
    this.isClosed = true;
    for (const stop of this.stops) {
      stop();
    }
    this.forEachBoard((board) => board.detach());
    this.connection.close();
    core.online_close(this.pointer);
    runCommands();
  }

  setReady(isReady: boolean): void {
    this.act(() => core.online_set_ready(this.pointer, isReady));
  }

  setTerms(game: VersusGame, wins: number): void {
    this.act(() => core.online_set_terms(this.pointer, game, wins));
  }

  /** The page may never run again once it is away, so its ticket is stored too. */
  setAway(isAway: boolean): void {
    this.ticketSerial = -1;
    this.act(() => core.online_set_away(this.pointer, isAway));
  }

  letGo(): void {
    this.act(() => core.online_let_go(this.pointer, performance.now()));
  }

  resign(): void {
    this.act(() => core.online_resign(this.pointer));
  }

  guardsResult(): boolean {
    return core.online_guards_result(this.pointer);
  }

  /** A round must have been finished. */
  summary(): Summary {
    return parse(core.online_summary(this.pointer));
  }

  state(): object {
    return { ...parse<object>(core.online_state(this.pointer)), best: null };
  }

  file(): string | null {
    return text(core.online_file(this.pointer)) || null;
  }

  private forEachBoard(action: (board: Presenter) => void): void {
    for (const side of SIDES) {
      action(this.boards.peek()[side]);
    }
  }

  private openBoards(): Boards {
    const open = (side: Side): Presenter => {
      const board = new Presenter(parse(core.online_board(this.pointer, side === "right")));
      followHandling(board);
      board.addPainter(() => {
        this.connection.flush();
        this.polled[0].refresh();
      });
      return board;
    };
    return { left: open("left"), right: open("right") };
  }

  private act(event: () => void): void {
    if (this.isClosed) {
      return;
    }
    event();
    core.online_advance(this.pointer, performance.now());
    this.connection.flush();
    if (this.ticketSerial !== core.online_ticket_serial(this.pointer)) {
      this.ticketSerial = core.online_ticket_serial(this.pointer);
      storeTicket(text(core.online_ticket(this.pointer)));
    }
    batch(() => {
      if (core.online_game(this.pointer) !== this.boards.peek().left.session.game) {
        this.forEachBoard((board) => board.detach());
        this.boards.value = this.openBoards();
      }
      for (const polled of this.polled) {
        polled.refresh();
      }
    });
  }
}
