// A game played for real: with the player's handling, sound, records, saves and restarts.
import { setMusic } from "../audio/player";
import { Show } from "../board/presenter";
import { applyHandling, followHandling, playCues } from "../board/wiring";
import { PACES, Pilot, watchingPace } from "../coach/autoplay";
import { Hints } from "../coach/hints";
import { countsForDaily, resumes } from "../core/keeping";
import { type CoreError, type Request, Table } from "../core/table";
import { bestKey, dailyKey, improveRecord, readBest } from "../storage/bests";
import type { PastGame } from "../storage/history";
import { Save } from "../storage/saves";
import { settings } from "../storage/settings";
import { watchStored } from "../storage/store";
import { Signal } from "../ui/signal";

function openTable(request: Request): Table | CoreError {
  return Table.open({ ...request, level: request.daily ? 1 : settings.startLevel.value });
}

export class RealGame {
  readonly show: Show;
  readonly best: Signal<number>;
  /** The game that a restart interrupted, kept in case that was a slip. */
  readonly interrupted: Signal<Save | null>;
  /** The game on screen as the history has it, once it has ended. */
  past: PastGame | null = null;
  readonly hints: Hints;
  readonly pilot: Pilot;

  /** Whether the game is the coach's alone. It is saved only once the player takes over. */
  readonly isWatched = new Signal(false);

  private readonly recordHolders = new WeakSet<Table>();
  private readonly stops: (() => void)[];
  private lastSaved = "";

  private constructor(
    readonly request: Request,
    table: Table,
    private save: Save,
    interrupted: Save | null,
  ) {
    const { game, variant } = table;
    const leave = (): void => this.pauseForLeaving();
    this.best = new Signal(readBest(game, variant));
    this.interrupted = new Signal(interrupted);
    this.show = new Show(table, () => this.afterChange());
    this.hints = new Hints(this.show);
    this.pilot = new Pilot(this.show, () => PACES[watchingPace.value]);
    addEventListener("pagehide", leave);
    this.stops = [
      () => removeEventListener("pagehide", leave),
      watchStored(bestKey(game, variant), () => this.best.set(readBest(game, variant))),
      ...followHandling(this.show),
    ];
    this.show.redraw();
  }

  /** Takes up the game that was left at this address, or else sets up a new one. */
  static open(asked: Request, isWatched: boolean): RealGame | CoreError {
    const fresh = openTable(asked);
    if (!(fresh instanceof Table)) {
      return fresh;
    }
    const request = { ...asked, mode: fresh.variant.mode, size: fresh.variant.size ?? undefined };
    if (isWatched) {
      const game = new RealGame(request, fresh, Save.begin(request), null);
      game.watch();
      return game;
    }
    Save.tidy();
    const saves = Save.all().filter(({ head }) => resumes(request, head.request));
    for (const [index, save] of saves.entries()) {
      const table = save.resume();
      if (table) {
        fresh.free();
        if (save.head.moves > 0) {
          // Even without a clock: a key meant for a new game must not move in an old one.
          table.pause(performance.now());
        }
        const before = saves.slice(index + 1).find(({ head }) => head.moves > 0);
        return new RealGame(request, table, save, before ?? null);
      }
    }
    return new RealGame(request, fresh, Save.begin(request), null);
  }

  close(): void {
    this.pauseForLeaving();
    for (const stop of this.stops) {
      stop();
    }
    this.hints.close();
    this.pilot.stop();
    this.show.close();
    setMusic("", 0, false);
  }

  /** Whether the game on screen is the one that set the best. */
  get holdsRecord(): boolean {
    return this.recordHolders.has(this.show.table);
  }

  pause(): void {
    this.show.act((table) => table.pause(performance.now()));
  }

  setPiloted(piloted: boolean): void {
    this.hints.putAway();
    this.show.act((table) => table.setPiloted(piloted, performance.now()));
  }

  /** Starts, resumes or starts again: whichever gets a game going. */
  proceed(time = performance.now()): void {
    const { phase } = this.show.status.value;
    if (phase === "over") {
      this.restart(time);
    } else {
      this.show.act((table) => (phase === "title" ? table.start(time) : table.resume(time)));
    }
  }

  /** Sets up a new game without starting it. */
  renew(): void {
    const table = openTable(this.request);
    if (!(table instanceof Table)) {
      return;
    }
    if (this.isWatched.value) {
      table.setPiloted(true, performance.now());
    } else {
      this.setAside();
    }
    this.seat(table, Save.begin(this.request));
  }

  restart(time = performance.now()): void {
    this.renew();
    setMusic("", 0, false);
    this.show.act((table) => table.start(time));
  }

  private watch(): void {
    this.show.act((table) => {
      this.isWatched.set(true);
      table.setPiloted(true, performance.now());
      table.start(performance.now());
    });
  }

  /** Changes places with the interrupted game, so this too can be taken back. */
  takeBack(): void {
    // First, so that the game which is taken up is the one that was saved last.
    this.pause();
    const save = this.interrupted.value;
    const table = save?.resume();
    this.interrupted.set(null);
    if (save && table) {
      this.setAside();
      this.seat(table, save);
    }
  }

  private setAside(): void {
    this.pause();
    const { phase, totals } = this.show.status.value;
    if (phase !== "over" && totals.moves !== 0) {
      this.interrupted.value?.retire();
      this.interrupted.set(this.save);
    } else {
      this.save.retire();
    }
  }

  private seat(table: Table, save: Save): void {
    this.save = save;
    this.lastSaved = "";
    this.past = null;
    this.pilot.stop();
    this.show.swap(table).free();
    this.show.act(applyHandling);
  }

  private pauseForLeaving(): void {
    if (this.show.table.info.real_time) {
      this.pause();
    }
  }

  private afterChange(): void {
    const { table, status, scene } = this.show;
    const { phase, totals, ranked, piloted } = status.value;
    this.hints.notice();
    this.pilot.notice();
    this.isWatched.set(this.isWatched.value && piloted);
    playCues(table);
    const level = phase === "title" ? 0 : scene.level;
    setMusic(phase === "over" ? "" : table.game, level, phase === "paused");
    if (table.record(this.best.value) !== this.best.value) {
      this.saveBest(table);
    }
    const moment = `${phase} ${totals.moves} ${ranked}`;
    if (phase !== "title" && !this.isWatched.value && moment !== this.lastSaved) {
      this.lastSaved = moment;
      this.saveGame(table, phase === "over");
    }
  }

  private saveBest(table: Table): void {
    if (improveRecord(bestKey(table.game, table.variant), (stored) => table.record(stored))) {
      this.recordHolders.add(table);
    }
    this.best.set(readBest(table.game, table.variant));
  }

  private saveGame(table: Table, isOver: boolean): void {
    const { daily } = this.request;
    this.save.write(table);
    if (daily && countsForDaily(daily, table.time())) {
      improveRecord(dailyKey(table.game, daily), (stored) => table.record(stored));
    }
    this.past = isOver ? this.save.finish(table) : null;
    if (isOver) {
      this.interrupted.value?.retire();
      this.interrupted.set(null);
    }
  }
}
