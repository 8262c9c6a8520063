// A replay on screen.
import { setMusic } from "../audio/player";
import { Show } from "../board/presenter";
import { playCues } from "../board/wiring";
import { core } from "../core/core";
import type { Opened } from "../core/replay";
import { Signal } from "../ui/signal";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

export class Viewer {
  readonly show: Show;
  readonly time = new Signal(0);
  readonly move = new Signal(0);
  readonly playing = new Signal(false);
  readonly speed = new Signal(1);

  constructor(readonly replay: Opened) {
    this.show = new Show(replay.table, () => this.afterChange());
  }

  close(): void {
    this.show.close();
    setMusic("", 0, false);
  }

  toggle(): void {
    this.show.act(({ pointer }) =>
      this.playing.value
        ? core.table_viewer_pause(pointer)
        : core.table_viewer_play(pointer, performance.now()),
    );
  }

  seek(time: number): void {
    this.show.act(({ pointer }) => core.table_viewer_seek(pointer, time));
  }

  seekMove(move: number): void {
    this.show.act(({ pointer }) => core.table_viewer_seek_move(pointer, move));
  }

  step(by: number): void {
    this.show.act(({ pointer }) => core.table_viewer_pause(pointer));
    this.seekMove(this.move.value + by);
  }

  setSpeed(speed: number): void {
    this.speed.set(speed);
    this.show.act(({ pointer }) => core.table_viewer_set_speed(pointer, speed));
  }

  /** The position as its player saw it at this moment. */
  positionText(): string {
    return this.show.table.practiceText();
  }

  private afterChange(): void {
    const { table, scene } = this.show;
    this.time.set(core.table_viewer_time(table.pointer));
    this.move.set(core.table_viewer_move(table.pointer));
    this.playing.set(core.table_viewer_playing(table.pointer) !== 0);
    playCues(table);
    setMusic(table.game, scene.level, !this.playing.value);
  }
}
