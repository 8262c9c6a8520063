// The cube in 3D and laid flat, with the gestures that both take and a voice for each move.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Flag, has, Layer, type Scene, spritesIn } from "../core/sprite";
import { formatNumber, named, t } from "../i18n/text";
import { Callouts } from "./callouts";
import { OrbitButtons, tapButton } from "./cube-controls";
import { CubeFlat, describeTile, layerName } from "./cube-flat";
import { useCubeGestures } from "./cube-gestures";
import { CubeSolid, loadSolidRenderer, webgl } from "./cube-solid";
import type { CubeView } from "./cube-view";
import { isMilestone, Milestone } from "./milestone";
import { type Presenter, usePainter } from "./presenter";

function describeMove(presenter: Presenter, scene: Scene): string {
  const { gauges, last_button } = presenter.status.value;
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

function Announcer({ presenter }: { presenter: Presenter }): JSX.Element {
  const [words, setWords] = useState("");
  usePainter(
    presenter,
    () => (scene) => {
      // New tiles appear once the slide has ended.
      if (scene.sprites.some((sprite) => has(sprite, Flag.New))) {
        setWords(describeMove(presenter, scene));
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
export function isSolidShown(presenter: Presenter): boolean {
  const state = webgl.value;
  return presenter.scene.layers > 1 && state !== "missing" && state !== "lost";
}

export function CubeBoards({
  presenter,
  view,
}: {
  presenter: Presenter;
  view: CubeView;
}): JSX.Element {
  const hasDepth = presenter.scene.layers > 1;
  const isSolid = isSolidShown(presenter);
  const gestures = useCubeGestures(view.orbit, hasDepth, (button, time) =>
    tapButton(presenter, button, time),
  );
  useLayoutEffect(() => {
    if (hasDepth) {
      void loadSolidRenderer();
    }
  }, [hasDepth]);
  return (
    <div class={isSolid ? "cube-boards with-solid" : "cube-boards"} {...gestures}>
      {hasDepth && (
        <div class="solid-room" hidden={!isSolid}>
          <CubeSolid presenter={presenter} orbit={view.orbit} />
          <OrbitButtons view={view} />
        </div>
      )}
      <CubeFlat presenter={presenter} />
      <Milestone presenter={presenter} />
      <Callouts presenter={presenter} except={isMilestone} />
      <Announcer presenter={presenter} />
    </div>
  );
}
