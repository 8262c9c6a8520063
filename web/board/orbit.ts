// Carries the camera round the cube, and lets it settle on a three-quarter view.

import { signal } from "@preact/signals";
import { calm } from "../ui/look";
import { type Camera, THREE_QUARTER } from "./camera";
import type { Presenter } from "./presenter";

const QUARTER = Math.PI / 2;
const RADIANS_A_PIXEL = 0.009;
const STEEPEST = 1.3;
// Just short of half way to the next face, so the keys keep their meaning.
const LEANING_AZIMUTH = 0.76;
const SETTLE_MS = 260;

/** Calls `step` each frame with a share from 0 to 1, eased. Returns a function that stops it. */
export function glide(step: (share: number) => void): () => void {
  const began = performance.now();
  let frame = 0;
  const tick = (now: number): void => {
    const linear = calm.value ? 1 : Math.min(Math.max(now - began, 0) / SETTLE_MS, 1);
    step(1 - (1 - linear) ** 3);
    frame = linear < 1 ? requestAnimationFrame(tick) : 0;
  };
  frame = requestAnimationFrame(tick);
  return () => cancelAnimationFrame(frame);
}

export class Orbit {
  readonly camera = signal<Camera>(THREE_QUARTER);
  private stop = (): void => {};
  private heading: Camera | null = null;
  private restAzimuth = THREE_QUARTER.azimuth;

  constructor(private readonly presenter: Presenter) {}

  drag(right: number, down: number): void {
    this.stop();
    this.heading = null;
    const { azimuth, elevation } = this.camera.value;
    this.move({
      azimuth: azimuth - right * RADIANS_A_PIXEL,
      elevation: Math.min(Math.max(elevation + down * RADIANS_A_PIXEL, -STEEPEST), STEEPEST),
    });
  }

  /** Walks a quarter of the way round: 1 to the right, -1 to the left. */
  step(sign: number): void {
    const from = this.heading ?? this.camera.value;
    this.settle({ ...from, azimuth: from.azimuth + sign * QUARTER });
  }

  /** Rests further round to the side, from where layers pulled apart in depth can be told apart. */
  leanOut(leans: boolean): void {
    this.restAzimuth = leans ? LEANING_AZIMUTH : THREE_QUARTER.azimuth;
    this.settle(this.heading ?? this.camera.value);
  }

  settle(near = this.camera.value): void {
    const turns = Math.round(near.azimuth / QUARTER);
    const rest: Camera = {
      azimuth: this.restAzimuth * (Math.sign(near.azimuth - turns * QUARTER) || 1),
      elevation: THREE_QUARTER.elevation * (Math.sign(near.elevation) || 1),
    };
    const from = this.camera.value;
    const to = { ...rest, azimuth: rest.azimuth + turns * QUARTER };
    this.stop();
    this.heading = to;
    this.stop = glide((share) => {
      if (share < 1) {
        const azimuth = from.azimuth + (to.azimuth - from.azimuth) * share;
        this.move({ azimuth, elevation: from.elevation + (to.elevation - from.elevation) * share });
        return;
      }
      // The core now turns the board in place of the camera, and the keys turn with it.
      this.heading = null;
      this.presenter.look({ turns: this.presenter.view.value.turns + turns });
      this.move(rest);
    });
  }

  private move(camera: Camera): void {
    this.camera.value = camera;
    this.presenter.redraw();
  }
}
