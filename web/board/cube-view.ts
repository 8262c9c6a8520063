// The ways of looking into the cube: orbit, X-ray, the slicer, and pulling the layers apart.

import { signal } from "@preact/signals";
import type { Commands } from "../play/controls";
import { glide, Orbit } from "./orbit";
import type { Presenter } from "./presenter";

const AXES = 3;
const DEPTH_AXIS = 2;

export class CubeView {
  readonly orbit: Orbit;
  readonly isSpread = signal(false);
  private stopSpreading = (): void => {};

  readonly commands: Commands = {
    xray: () => this.toggleXray(),
    slice: () => this.nextSlice(),
    orbit_left: () => this.orbit.step(-1),
    orbit_right: () => this.orbit.step(1),
  };

  constructor(private readonly presenter: Presenter) {
    this.orbit = new Orbit(presenter);
  }

  toggleXray(): void {
    this.presenter.look({ xray: !this.presenter.view.value.xray, slice: 0 });
  }

  /** `slice` counts from 1; 0 shows every layer. */
  setSlice(slice: number): void {
    this.presenter.look({ slice, xray: false });
  }

  nextSlice(): void {
    this.setSlice((this.presenter.view.value.slice + 1) % (this.presenter.scene.layers + 1));
  }

  nextAxis(): void {
    this.presenter.look({ sliceAxis: (this.presenter.view.value.sliceAxis + 1) % AXES });
    this.lean();
  }

  private lean(): void {
    this.orbit.leanOut(this.isSpread.value && this.presenter.view.value.sliceAxis === DEPTH_AXIS);
  }

  toggleSpread(): void {
    this.isSpread.value = !this.isSpread.value;
    this.lean();
    const from = this.presenter.view.value.spread;
    const to = Number(this.isSpread.value);
    this.stopSpreading();
    this.stopSpreading = glide((share) =>
      this.presenter.look({ spread: from + (to - from) * share }),
    );
  }
}
