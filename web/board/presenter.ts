// A session on screen: draws its frames while anything moves, and keeps signals of its state.

import { batch, type ReadonlySignal, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Pointer } from "../core/binding";
import { core, news } from "../core/core";
import { Polled } from "../core/polled";
import { type Opened, Session, type Status, type View } from "../core/session";
import type { Scene } from "../core/sprite";
import { calm } from "../ui/look";

export type Painter = (scene: Scene) => void;

// performance.now() stands still while some machines sleep, so the wall clock is watched too.
const LONGEST_GAP_MS = 2000;

export class Presenter {
  readonly session: Session;
  readonly status: ReadonlySignal<Status>;
  readonly view = signal<View>({
    calm: calm.peek(),
    turns: 0,
    xray: false,
    sliceAxis: 2,
    slice: 0,
    spread: 0,
    preview: null,
  });
  /** The latest picture. */
  scene: Scene;
  /** Set before it is drawn, for a board whose pieces must be told apart whatever its mode. */
  needsAllColours = false;

  private readonly painters = new Set<Painter>();
  private readonly polled: Polled<unknown>[] = [];
  private readonly stops: (() => void)[] = [];
  private frame = 0;
  private isStale = false;
  private lastFrameDate = 0;
  private closed = false;

  constructor(opened: Opened) {
    this.session = new Session(opened);
    this.status = this.follow(core.board_status);
    this.session.setView(this.view.peek());
    this.scene = this.session.draw();
    this.onClose(calm.subscribe((value) => this.look({ calm: value })));
    this.onClose(news.subscribe(() => this.act(() => {})));
  }

  /** Blocks' Marathon has four colours by its specification. */
  get hasFewColours(): boolean {
    return this.session.variant.mode === "marathon" && !this.needsAllColours;
  }

  close(): void {
    this.detach();
    this.session.close();
  }

  /** For a board that something else closes. */
  detach(): void {
    this.closed = true;
    for (const stop of this.stops) {
      stop();
    }
    cancelAnimationFrame(this.frame);
  }

  onClose(stop: () => void): void {
    this.stops.push(stop);
  }

  /** A signal of a reply of the core, which is asked for again after every event and frame. */
  follow<T>(read: (pointer: Pointer) => string | null): ReadonlySignal<T> {
    const polled = new Polled<T>(() => read(this.session.pointer));
    this.polled.push(polled);
    return polled.signal;
  }

  /** Sends the core an event, and shows the result in the next frame. */
  act<T>(event: (session: Session) => T): T | undefined {
    if (this.closed) {
      return undefined;
    }
    const result = event(this.session);
    this.refresh();
    this.redraw();
    return result;
  }

  /** The same, for a function of the core that takes the board first. */
  send<A extends unknown[], T>(
    event: (board: Pointer, ...rest: A) => T,
    ...rest: A
  ): T | undefined {
    return this.act(({ pointer }) => event(pointer, ...rest));
  }

  look(change: Partial<View>): void {
    const view = { ...this.view.peek(), ...change };
    this.view.value = view;
    this.act((session) => session.setView(view));
  }

  addPainter(painter: Painter): () => void {
    this.painters.add(painter);
    painter(this.scene);
    return () => this.painters.delete(painter);
  }

  /** Brings `scene` up to date without painting it. */
  drawScene(): void {
    this.scene = this.session.draw();
  }

  redraw(): void {
    this.isStale = true;
    this.requestFrame();
  }

  private refresh(): void {
    batch(() => {
      for (const polled of this.polled) {
        polled.refresh();
      }
    });
  }

  private requestFrame(): void {
    if (!this.closed) {
      this.frame ||= requestAnimationFrame((time) => this.takeFrame(time));
    }
  }

  // The core's timers are waited for in frames, so they stand still in a hidden tab.
  private takeFrame(time: number): void {
    const wakeTime = (): number => core.board_wake_time(this.session.pointer);
    this.frame = 0;
    if (this.isStale || time >= wakeTime()) {
      this.drawFrame(time);
    }
    if (!this.closed && (this.isStale || Number.isFinite(wakeTime()))) {
      this.requestFrame();
    }
  }

  private drawFrame(time: number): void {
    const slept = this.lastFrameDate > 0 && Date.now() - this.lastFrameDate > LONGEST_GAP_MS;
    if (slept && this.session.info.real_time) {
      this.session.pause(0);
    }
    core.board_advance(this.session.pointer, time);
    this.scene = this.session.draw();
    this.isStale = this.scene.moving;
    this.lastFrameDate = this.scene.moving ? Date.now() : 0;
    for (const painter of this.painters) {
      painter(this.scene);
    }
    this.refresh();
  }
}

/** Paints every frame with what `create` returns, made anew when `inputs` change. */
export function usePainter(presenter: Presenter, create: () => Painter, inputs: unknown[]): void {
  useLayoutEffect(() => presenter.addPainter(create()), [presenter, ...inputs]);
}
