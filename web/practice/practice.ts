// The practice arena on screen. It knows nothing of personal bests.

import { type Signal, signal } from "@preact/signals";
import { setMusic } from "../audio/player";
import { Presenter } from "../board/presenter";
import { followHandling, playCues } from "../board/wiring";
import { Hints } from "../coach/hints";
import type { Arena, ArenaCommand, ArenaOptions, ArenaSummary, CompareRow } from "../core/arena";
import type { Lesson } from "../core/lessons";
import { markLessonDone } from "../storage/progress";
import { Demonstration } from "./demonstration";
import type { Attempt } from "./retry";

export class Practice {
  readonly presenter: Presenter;
  readonly summary: Signal<ArenaSummary>;
  readonly rows: Signal<CompareRow[]>;
  readonly demonstration = new Demonstration(this);
  readonly hints: Hints;
  /** Set if this is a second try at a mistake. */
  attempt?: Attempt;

  private summaryText: string;
  private readonly stops: (() => void)[];

  constructor(
    readonly arena: Arena,
    readonly lesson?: Lesson,
  ) {
    this.summaryText = arena.summaryText();
    this.summary = signal(JSON.parse(this.summaryText) as ArenaSummary);
    this.rows = signal(arena.compare());
    this.presenter = new Presenter(arena.session, () => this.afterChange());
    this.hints = new Hints(this.presenter);
    this.stops = followHandling(this.presenter);
  }

  close(): void {
    for (const stop of this.stops) {
      stop();
    }
    this.demonstration.stop();
    this.attempt?.stop();
    this.hints.close();
    this.presenter.close();
    setMusic("", 0, false);
  }

  /** Does something to the arena, shows the result, and returns what it gave. */
  act<T>(action: (arena: Arena) => T): T | undefined {
    let result: T | undefined;
    this.presenter.act(() => {
      result = action(this.arena);
    });
    return result;
  }

  command(command: ArenaCommand): void {
    if (command === "redo") {
      this.demonstration.noticeRedo();
    }
    this.act((arena) => arena.command(command));
  }

  preview(move: string): void {
    this.act((arena) => arena.preview(move));
  }

  choose(move: string): void {
    this.act((arena) => arena.choose(move));
  }

  setOptions(change: Partial<ArenaOptions>): void {
    this.act((arena) => arena.setOptions({ ...this.summary.value.options, ...change }));
  }

  private afterChange(): void {
    const { arena, lesson } = this;
    playCues(arena.session);
    setMusic(arena.session.game, 1, false);
    this.hints.notice();
    const text = arena.summaryText();
    if (text === this.summaryText) {
      return;
    }
    this.summaryText = text;
    const summary = JSON.parse(text) as ArenaSummary;
    if (summary.revision !== this.summary.value.revision) {
      arena.preview("");
      this.hints.reset();
      this.presenter.scene = arena.session.draw();
      this.rows.value = arena.compare();
    }
    const isOwnWork = !summary.edited && !this.demonstration.hasHelped;
    if (lesson && summary.verdict === "solved" && isOwnWork) {
      markLessonDone(lesson.id);
    }
    this.summary.value = summary;
    this.demonstration.notice(summary);
  }
}
