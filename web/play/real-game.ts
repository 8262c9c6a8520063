// A game played for real: with the player's handling, sound, personal bests and restarts.
import { setMusic } from "../audio/player";
import { type Request, Table } from "../core/table";
import { Signal } from "../signal";
import { bestKey, readBest, writeBest } from "../storage/bests";
import { settings } from "../storage/settings";
import { watchStored } from "../storage/store";
import { Show } from "./show";
import { applyHandling, followHandling, playCues } from "./wiring";

export class RealGame {
  readonly show: Show;
  readonly best: Signal<number>;
  /** The game that a restart interrupted, kept in case that was a slip. */
  readonly interrupted = new Signal<Table | null>(null);

  private readonly recordHolders = new WeakSet<Table>();
  private readonly stops: (() => void)[];

  constructor(
    private readonly request: Request,
    table: Table,
  ) {
    const { game, variant } = table;
    this.best = new Signal(readBest(game, variant));
    this.show = new Show(table, () => this.afterChange());
    this.stops = [
      watchStored(bestKey(game, variant), () => this.best.set(readBest(game, variant))),
      ...followHandling(this.show),
    ];
    this.show.redraw();
  }

  static open(request: Request): ReturnType<typeof Table.open> {
    return Table.open({ level: settings.startLevel.value, ...request });
  }

  close(): void {
    for (const stop of this.stops) {
      stop();
    }
    this.interrupted.value?.free();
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
    const table = RealGame.open(this.request);
    if (!(table instanceof Table)) {
      return;
    }
    const { phase, totals } = this.show.status.value;
    this.pause();
    const old = this.show.swap(table);
    this.show.act(applyHandling);
    if (phase !== "over" && totals.moves !== 0) {
      this.interrupted.value?.free();
      this.interrupted.set(old);
    } else {
      old.free();
    }
  }

  restart(time = performance.now()): void {
    this.renew();
    setMusic("", 0, false);
    this.show.act((table) => table.start(time));
  }

  takeBack(): void {
    const table = this.interrupted.value;
    if (table) {
      this.interrupted.set(null);
      this.show.swap(table).free();
      this.show.act(applyHandling);
      if (!table.info.real_time) {
        this.proceed();
      }
    }
  }

  private afterChange(): void {
    const { table, status, scene } = this.show;
    playCues(table);
    const { phase } = status.value;
    const level = phase === "title" ? 0 : scene.level;
    setMusic(phase === "over" ? "" : table.game, level, phase === "paused");
    if (table.record(this.best.value) !== this.best.value) {
      this.saveBest(table);
    }
  }

  private saveBest(table: Table): void {
    // Another tab may have done better since this one last looked.
    const stored = readBest(table.game, table.variant);
    const best = table.record(stored);
    if (best !== stored) {
      writeBest(table.game, table.variant, best);
      this.recordHolders.add(table);
    }
    this.best.set(best);
  }
}
