// A game played for real: with the player's handling, sound, records, saves and restarts.

import { type Signal, signal } from "@preact/signals";
import { setMusic } from "../audio/player";
import { Presenter } from "../board/presenter";
import { applyHandling, followHandling, playCues } from "../board/wiring";
import { PACES, Pilot, watchingPace } from "../coach/autoplay";
import { Hints } from "../coach/hints";
import { countsForDaily, resumes } from "../core/keeping";
import { type CoreError, type Request, Session } from "../core/session";
import { bestKey, dailyKey, improveRecord, readBest } from "../storage/bests";
import type { PastGame } from "../storage/history";
import { Save } from "../storage/saves";
import { settings } from "../storage/settings";
import { watchStored } from "../storage/store";

function openSession(request: Request): Session | CoreError {
  return Session.open({ ...request, level: request.daily ? 1 : settings.startLevel.value });
}

export class GameController {
  readonly presenter: Presenter;
  readonly best: Signal<number>;
  /** The game that a restart interrupted, kept in case that was a slip. */
  readonly interrupted: Signal<Save | null>;
  /** The game on screen as the history has it, once it has ended. */
  past: PastGame | null = null;
  readonly hints: Hints;
  readonly pilot: Pilot;

  /** Whether the game is the coach's alone. It is saved only once the player takes over. */
  readonly isWatched = signal(false);

  private readonly recordHolders = new WeakSet<Session>();
  private readonly stops: (() => void)[];
  private lastSaved = "";

  private constructor(
    readonly request: Request,
    session: Session,
    private save: Save,
    interrupted: Save | null,
  ) {
    const { game, variant } = session;
    const leave = (): void => this.pauseForLeaving();
    this.best = signal(readBest(game, variant));
    this.interrupted = signal(interrupted);
    this.presenter = new Presenter(session, () => this.afterChange());
    this.hints = new Hints(this.presenter);
    this.pilot = new Pilot(this.presenter, () => PACES[watchingPace.value]);
    addEventListener("pagehide", leave);
    this.stops = [
      () => removeEventListener("pagehide", leave),
      watchStored(bestKey(game, variant), () => {
        this.best.value = readBest(game, variant);
      }),
      ...followHandling(this.presenter),
    ];
    this.presenter.redraw();
  }

  /** Takes up the game that was left at this address, or else sets up a new one. */
  static open(asked: Request, isWatched: boolean): GameController | CoreError {
    const fresh = openSession(asked);
    if (!(fresh instanceof Session)) {
      return fresh;
    }
    const request = { ...asked, mode: fresh.variant.mode, size: fresh.variant.size ?? undefined };
    if (isWatched) {
      const game = new GameController(request, fresh, Save.begin(request), null);
      game.watch();
      return game;
    }
    Save.tidy();
    const saves = Save.all().filter(({ head }) => resumes(request, head.request));
    for (const [index, save] of saves.entries()) {
      const session = save.resume();
      if (session) {
        fresh.free();
        if (save.head.moves > 0) {
          // Even without a clock: a key meant for a new game must not move in an old one.
          session.pause(performance.now());
        }
        const before = saves.slice(index + 1).find(({ head }) => head.moves > 0);
        return new GameController(request, session, save, before ?? null);
      }
    }
    return new GameController(request, fresh, Save.begin(request), null);
  }

  close(): void {
    this.pauseForLeaving();
    for (const stop of this.stops) {
      stop();
    }
    this.hints.close();
    this.pilot.stop();
    this.presenter.close();
    setMusic("", 0, false);
  }

  /** Whether the game on screen is the one that set the best. */
  get holdsRecord(): boolean {
    return this.recordHolders.has(this.presenter.session);
  }

  pause(): void {
    this.presenter.act((session) => session.pause(performance.now()));
  }

  setPiloted(piloted: boolean): void {
    this.hints.putAway();
    this.presenter.act((session) => session.setPiloted(piloted, performance.now()));
  }

  /** Starts, resumes or starts again: whichever gets a game going. */
  proceed(time = performance.now()): void {
    const { phase } = this.presenter.status.value;
    if (phase === "over") {
      this.restart(time);
    } else {
      this.presenter.act((session) =>
        phase === "title" ? session.start(time) : session.resume(time),
      );
    }
  }

  /** Sets up a new game without starting it. */
  renew(): void {
    const session = openSession(this.request);
    if (!(session instanceof Session)) {
      return;
    }
    if (this.isWatched.value) {
      session.setPiloted(true, performance.now());
    } else {
      this.setAside();
    }
    this.seat(session, Save.begin(this.request));
  }

  restart(time = performance.now()): void {
    this.renew();
    setMusic("", 0, false);
    this.presenter.act((session) => session.start(time));
  }

  private watch(): void {
    this.presenter.act((session) => {
      this.isWatched.value = true;
      session.setPiloted(true, performance.now());
      session.start(performance.now());
    });
  }

  /** Changes places with the interrupted game, so this too can be taken back. */
  takeBack(): void {
    // First, so that the game which is taken up is the one that was saved last.
    this.pause();
    const save = this.interrupted.value;
    const session = save?.resume();
    this.interrupted.value = null;
    if (save && session) {
      this.setAside();
      this.seat(session, save);
    }
  }

  private setAside(): void {
    this.pause();
    const { phase, totals } = this.presenter.status.value;
    if (phase !== "over" && totals.moves !== 0) {
      this.interrupted.value?.retire();
      this.interrupted.value = this.save;
    } else {
      this.save.retire();
    }
  }

  private seat(session: Session, save: Save): void {
    this.save = save;
    this.lastSaved = "";
    this.past = null;
    this.pilot.stop();
    this.presenter.swap(session).free();
    this.presenter.act(applyHandling);
  }

  private pauseForLeaving(): void {
    if (this.presenter.session.info.real_time) {
      this.pause();
    }
  }

  private afterChange(): void {
    const { session, status, scene } = this.presenter;
    const { phase, totals, ranked, piloted } = status.value;
    this.hints.notice();
    this.pilot.notice();
    this.isWatched.value = this.isWatched.value && piloted;
    playCues(session);
    const level = phase === "title" ? 0 : scene.level;
    setMusic(phase === "over" ? "" : session.game, level, phase === "paused");
    if (session.record(this.best.value) !== this.best.value) {
      this.saveBest(session);
    }
    const moment = `${phase} ${totals.moves} ${ranked}`;
    if (phase !== "title" && !this.isWatched.value && moment !== this.lastSaved) {
      this.lastSaved = moment;
      this.saveGame(session, phase === "over");
    }
  }

  private saveBest(session: Session): void {
    if (improveRecord(bestKey(session.game, session.variant), (stored) => session.record(stored))) {
      this.recordHolders.add(session);
    }
    this.best.value = readBest(session.game, session.variant);
  }

  private saveGame(session: Session, isOver: boolean): void {
    const { daily } = this.request;
    this.save.write(session);
    if (daily && countsForDaily(daily, session.time())) {
      improveRecord(dailyKey(session.game, daily), (stored) => session.record(stored));
    }
    this.past = isOver ? this.save.finish(session) : null;
    if (isOver) {
      this.interrupted.value?.retire();
      this.interrupted.value = null;
    }
  }
}
