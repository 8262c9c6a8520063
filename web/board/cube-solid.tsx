// The cube in three dimensions. The renderer is a part of its own, loaded on first use.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { areSameSprites, Layer, type Sprite, spritesIn } from "../core/sprite";
import { t } from "../i18n/text";
import { dark, pixelRatio, themeColour } from "../ui/look";
import { reportingFailure } from "../ui/notices";
import type { Camera } from "./camera";
import { fitCanvas, useRoom } from "./fit";
import { Gizmo } from "./gizmo";
import type { Orbit } from "./orbit";
import type { Presenter } from "./presenter";
import type { SolidRenderer } from "./solid/main";

/** "lost" is a context that the browser has taken away, and may give back. */
export const webgl = signal<"unknown" | "loading" | "ready" | "lost" | "missing">("unknown");

let Renderer: typeof SolidRenderer | undefined;

/** Without it the cube is played flat. After a failure, the next call tries again. */
export async function loadSolidRenderer(): Promise<void> {
  if (Renderer || webgl.value === "loading") {
    return;
  }
  webgl.value = "loading";
  try {
    const part = await reportingFailure(import(/* webpackChunkName: "cube" */ "./solid/main"));
    Renderer = part.SolidRenderer;
    webgl.value = "ready";
  } catch {
    webgl.value = "missing";
  }
}

function createSolid(canvas: HTMLCanvasElement): SolidRenderer | undefined {
  const context = canvas.getContext("webgl2", { antialias: true, alpha: true });
  return context && Renderer ? new Renderer(context) : undefined;
}

export function CubeSolid({
  presenter,
  orbit,
}: {
  presenter: Presenter;
  orbit: Orbit;
}): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const solid = useRef<SolidRenderer | undefined>(undefined);
  const { width, height } = useRoom(frame);
  const ratio = pixelRatio.value;
  const isDark = dark.value;
  const state = webgl.value;
  const isLoaded = state === "ready" || state === "lost";

  useLayoutEffect(() => {
    const element = canvas.current;
    if (!isLoaded || !element) {
      return undefined;
    }
    solid.current = createSolid(element);
    webgl.value = solid.current ? "ready" : "missing";
    const lost = (): void => {
      webgl.value = "lost";
    };
    const restored = (): void => {
      webgl.value = "ready";
    };
    element.addEventListener("webglcontextlost", lost);
    element.addEventListener("webglcontextrestored", restored);
    return () => {
      element.removeEventListener("webglcontextlost", lost);
      element.removeEventListener("webglcontextrestored", restored);
      solid.current?.dispose();
    };
  }, [isLoaded]);

  useLayoutEffect(() => {
    if (state !== "ready" || width === 0 || height === 0 || !canvas.current) {
      return undefined;
    }
    fitCanvas(canvas.current, width * ratio, height * ratio);
    solid.current?.configure(canvas.current.width, canvas.current.height, themeColour("soft-ink"));
    let last: { sprites: Sprite[]; camera: Camera } | undefined;
    return presenter.addPainter((scene) => {
      const sprites = spritesIn(scene, Layer.Solid);
      const camera = orbit.camera.value;
      if (camera !== last?.camera || !areSameSprites(sprites, last.sprites)) {
        last = { sprites, camera };
        solid.current?.draw(sprites, camera);
      }
    });
  }, [presenter, orbit, state, width, height, ratio, isDark]);

  return (
    <div class="solid" ref={frame}>
      <canvas class="pieces" ref={canvas} role="img" aria-label={t("cube.picture")} />
      <Gizmo orbit={orbit} />
    </div>
  );
}
