// A replay on screen.

import { signal } from "@preact/signals";
import { setMusic } from "../audio/player";
import { Presenter } from "../board/presenter";
import { playCues } from "../board/wiring";
import { core } from "../core/core";
import type { Opened } from "../core/replay";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

export class Viewer {
  readonly presenter: Presenter;
  readonly time = signal(0);
  readonly move = signal(0);
  readonly playing = signal(false);
  readonly speed = signal(1);

  constructor(readonly replay: Opened) {
    this.presenter = new Presenter(replay.session, () => this.afterChange());
  }

  close(): void {
    this.presenter.close();
    setMusic("", 0, false);
  }

  toggle(): void {
    this.presenter.act(({ pointer }) =>
      this.playing.value
        ? core.table_viewer_pause(pointer)
        : core.table_viewer_play(pointer, performance.now()),
    );
  }

  seek(time: number): void {
    this.presenter.act(({ pointer }) => core.table_viewer_seek(pointer, time));
  }

  seekMove(move: number): void {
    this.presenter.act(({ pointer }) => core.table_viewer_seek_move(pointer, move));
  }

  step(by: number): void {
    this.presenter.act(({ pointer }) => core.table_viewer_pause(pointer));
    this.seekMove(this.move.value + by);
  }

  setSpeed(speed: number): void {
    this.speed.value = speed;
    this.presenter.act(({ pointer }) => core.table_viewer_set_speed(pointer, speed));
  }

  /** The position as its player saw it at this moment. */
  positionText(): string {
    return this.presenter.session.practiceText();
  }

  private afterChange(): void {
    const { session, scene } = this.presenter;
    this.time.value = core.table_viewer_time(session.pointer);
    this.move.value = core.table_viewer_move(session.pointer);
    this.playing.value = core.table_viewer_playing(session.pointer) !== 0;
    playCues(session);
    setMusic(session.game, scene.level, !this.playing.value);
  }
}
