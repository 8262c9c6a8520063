// The cube in 3D and laid flat, with the gestures that both take and a voice for each move.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Flag, has, Layer, type Scene, spritesIn } from "../core/sprite";
import { formatNumber, named, t } from "../i18n/text";
import { useSignal } from "../ui/signal";
import { Callouts } from "./callouts";
import { OrbitButtons, tapButton } from "./cube-controls";
import { CubeFlat, describeTile, layerName } from "./cube-flat";
import { useCubeGestures } from "./cube-gestures";
import { CubeSolid, loadSolidRenderer, webgl } from "./cube-solid";
import type { CubeView } from "./cube-view";
import { type Show, usePainter } from "./presenter";

function describeMove(show: Show, scene: Scene): string {
  const { gauges, last_button } = show.status.value;
  const dealt = spritesIn(scene, Layer.Board).filter((sprite) => has(sprite, Flag.New));
  const places = dealt.map((sprite) =>
    t("cube.tile_at", {
      tile: describeTile(sprite),
      layer: scene.layers > 1 ? layerName(sprite.z, scene.layers) : t("cube.board"),
      row: scene.rows - sprite.y,
      column: sprite.x + 1,
    }),
  );
  return t("cube.announcement", {
    direction: last_button ? named("action.cube", last_button) : t("start"),
    score: formatNumber(gauges.score ?? 0),
    tiles: places.join("; "),
    empty: gauges.empty ?? 0,
  });
}

function Announcer({ show }: { show: Show }): JSX.Element {
  const [words, setWords] = useState("");
  usePainter(
    show,
    () => (scene) => {
      // New tiles appear once the slide has ended.
      if (scene.sprites.some((sprite) => has(sprite, Flag.New))) {
        setWords(describeMove(show, scene));
      }
    },
    [],
  );
  return (
    <p class="unseen" aria-live="polite">
      {words}
    </p>
  );
}

/** Whether the 3D view is on screen, or about to be. */
export function useSolidShown(show: Show): boolean {
  const state = useSignal(webgl);
  return show.scene.layers > 1 && state !== "missing" && state !== "lost";
}

export function CubeBoards({ show, view }: { show: Show; view: CubeView }): JSX.Element {
  const hasDepth = show.scene.layers > 1;
  const isSolid = useSolidShown(show);
  const gestures = useCubeGestures(view.orbit, hasDepth, (button, time) =>
    tapButton(show, button, time),
  );
  useLayoutEffect(() => (hasDepth ? loadSolidRenderer() : undefined), [hasDepth]);
  return (
    <div class={isSolid ? "cube-boards with-solid" : "cube-boards"} {...gestures}>
      {hasDepth && (
        <div class="solid-room" hidden={!isSolid}>
          <CubeSolid show={show} orbit={view.orbit} />
          <OrbitButtons view={view} />
        </div>
      )}
      <CubeFlat show={show} />
      <Callouts show={show} />
      <Announcer show={show} />
    </div>
  );
}
