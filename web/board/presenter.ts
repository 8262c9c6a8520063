// A table on screen: draws its frames while anything moves, and reports what changes.

import { type Signal, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Session, Status, View } from "../core/session";
import type { Scene } from "../core/sprite";
import { calm } from "../ui/look";

export type Painter = (scene: Scene) => void;

// performance.now() stands still while some machines sleep, so the wall clock is watched too.
const LONGEST_GAP_MS = 2000;

export class Presenter {
  readonly status: Signal<Status>;
  readonly view = signal<View>({
    calm: calm.value,
    turns: 0,
    xray: false,
    sliceAxis: 2,
    slice: 0,
    spread: 0,
    preview: null,
  });
  /** The latest picture. */
  scene: Scene;

  private readonly shown: Signal<Session>;
  private readonly painters = new Set<Painter>();
  private readonly stopWatching: () => void;
  private statusText: string;
  private frame = 0;
  private lastFrameDate = 0;
  private closed = false;

  /** `afterChange` is called whenever the game may have changed. */
  constructor(
    session: Session,
    private readonly afterChange: () => void = () => {},
  ) {
    this.shown = signal(session);
    this.statusText = session.statusText();
    this.status = signal(JSON.parse(this.statusText) as Status);
    this.scene = session.draw();
    session.setView(this.view.value);
    this.stopWatching = calm.subscribe((value) => {
      if (value !== this.view.value.calm) {
        this.look({ calm: value });
      }
    });
  }

  get session(): Session {
    return this.shown.value;
  }

  close(): void {
    this.closed = true;
    this.stopWatching();
    cancelAnimationFrame(this.frame);
    this.session.free();
  }

  /** Does something to the table, and shows the result in the next frame. */
  act(action: (session: Session) => void): void {
    if (!this.closed) {
      action(this.session);
      this.readStatus();
      this.redraw();
    }
  }

  look(change: Partial<View>): void {
    this.view.value = { ...this.view.value, ...change };
    this.act((session) => session.setView(this.view.value));
  }

  foresee(line: string[], step: number): void {
    if (!this.closed) {
      this.session.foresee(line, step);
      this.redraw();
    }
  }

  /** Puts another table on screen, and hands back the one that was. */
  swap(session: Session): Session {
    const old = this.session;
    this.shown.value = session;
    this.look({ preview: null });
    return old;
  }

  addPainter(painter: Painter): () => void {
    this.painters.add(painter);
    painter(this.scene);
    return () => this.painters.delete(painter);
  }

  redraw(): void {
    if (!this.closed) {
      this.frame ||= requestAnimationFrame((time) => this.drawFrame(time));
    }
  }

  private readStatus(): void {
    const text = this.session.statusText();
    if (text !== this.statusText) {
      this.statusText = text;
      this.status.value = JSON.parse(text) as Status;
    }
    this.afterChange();
  }

  private drawFrame(time: number): void {
    this.frame = 0;
    const slept = this.lastFrameDate > 0 && Date.now() - this.lastFrameDate > LONGEST_GAP_MS;
    if (slept && this.session.info.real_time) {
      this.session.pause(0);
    }
    this.session.advance(time);
    this.scene = this.session.draw();
    this.lastFrameDate = this.scene.moving ? Date.now() : 0;
    for (const painter of this.painters) {
      painter(this.scene);
    }
    this.readStatus();
    if (this.scene.moving) {
      this.redraw();
    }
  }
}

/** Paints every frame with what `create` returns, made anew when `inputs` change. */
export function usePainter(presenter: Presenter, create: () => Painter, inputs: unknown[]): void {
  useLayoutEffect(() => presenter.addPainter(create()), [presenter, ...inputs]);
}
