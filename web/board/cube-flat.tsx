// The cube's layers side by side, from the back to the front. For a screen reader, each is a table.
import type { JSX } from "preact";
import { useCallback, useRef, useState } from "preact/hooks";
import {
  areSameSprites,
  Flag,
  has,
  Kind,
  Layer,
  looksAlike,
  type Scene,
  type Sprite,
  spritesIn,
} from "../core/sprite";
import { t } from "../i18n/text";
import { pixelRatio } from "../ui/look";
import { Danger } from "./danger";
import { type Room, useRoom, wholePixels } from "./fit";
import { Marks } from "./marks";
import { elementPool } from "./pool";
import { type Presenter, usePainter } from "./presenter";
import { faceOf } from "./tile-art";

// In cells.
const LAYER_GAP = 0.4;
const LABEL_PIXELS = 18;
const LARGEST_CELL = 150;

interface Arrangement {
  across: number;
  cell: number;
}

// In a row, a column or a square: whichever makes the cells largest.
function arrange(room: Room, scene: Scene, ratio: number): Arrangement {
  const label = scene.layers > 1 ? LABEL_PIXELS : 0;
  const options = [1, 2, scene.layers].map((across) => {
    const down = Math.ceil(scene.layers / across);
    const wide = room.width / (across * (scene.columns + LAYER_GAP));
    const high = (room.height - down * label) / (down * (scene.rows + LAYER_GAP));
    return { across, cell: wholePixels(Math.min(wide, high, LARGEST_CELL), ratio) };
  });
  const even = options.filter(({ across }) => scene.layers % across === 0);
  return even.reduce((best, option) => (option.cell > best.cell ? option : best));
}

export function layerName(z: number, layers: number): string {
  if (z === 0 || z === layers - 1) {
    return t(z === 0 ? "cube.back" : "cube.front");
  }
  return layers === 3 ? t("cube.middle") : t(z === 1 ? "cube.mid_back" : "cube.mid_front");
}

export function describeTile(sprite: Sprite | undefined): string {
  if (sprite?.kind === Kind.Glitch) {
    return sprite.value ? t("cube.glitch_left", { moves: sprite.value }) : t("cube.glitch");
  }
  return sprite ? String(2n ** BigInt(sprite.value)) : t("cube.empty");
}

function styleTile(tile: HTMLElement, sprite: Sprite): void {
  const face = faceOf(sprite);
  const marks = { glitch: face.isGlitch, new: face.isNew, preview: has(sprite, Flag.Ghost) };
  const classes = Object.entries(marks).flatMap(([name, on]) => (on ? [name] : []));
  tile.className = ["tile", ...classes].join(" ");
  tile.textContent = face.label;
  tile.style.cssText = [
    `--ground:${face.ground}`,
    `--label:${face.labelSize}`,
    `--glow:${sprite.glow}`,
    `color:${face.ink}`,
  ].join(";");
}

function isSettled(sprite: Sprite): boolean {
  return sprite.width === 1 && [sprite.x, sprite.y, sprite.z].every(Number.isInteger);
}

function LayerTable({
  scene,
  z,
  tiles,
}: {
  scene: Scene;
  z: number;
  tiles: Sprite[];
}): JSX.Element {
  const range = (count: number): number[] => [...Array(count).keys()];
  const tileAt = (x: number, y: number): Sprite | undefined =>
    tiles.find((tile) => tile.x === x && tile.y === y && tile.z === z);
  return (
    <table class="layer">
      <caption>{scene.layers > 1 ? layerName(z, scene.layers) : t("cube.board")}</caption>
      <tbody>
        {range(scene.rows)
          .reverse()
          .map((y) => (
            <tr key={y}>
              {range(scene.columns).map((x) => (
                <td key={x} data-cell={`${x} ${y} ${z}`}>
                  <span class="unseen">{describeTile(tileAt(x, y))}</span>
                </td>
              ))}
            </tr>
          ))}
      </tbody>
    </table>
  );
}

export function CubeFlat({ presenter }: { presenter: Presenter }): JSX.Element {
  const room = useRef<HTMLDivElement>(null);
  const tiles = useRef<HTMLDivElement>(null);
  const [settled, setSettled] = useState<Sprite[]>([]);
  const { scene } = presenter;
  const { across, cell } = arrange(useRoom(room), scene, pixelRatio.value);
  const label = scene.layers > 1 ? LABEL_PIXELS : 0;

  const corner = useCallback(
    (z: number): [number, number] => [
      (z % across) * (scene.columns + LAYER_GAP) * cell,
      Math.floor(z / across) * ((scene.rows + LAYER_GAP) * cell + label) + label,
    ],
    [across, cell],
  );

  usePainter(presenter, () => {
    const create = (): HTMLElement => document.createElement("div");
    const place = elementPool(tiles.current, create, (tile, sprite, last) => {
      // A tile that slides in depth crosses from one layer's square to the next.
      const [fromLeft, fromTop] = corner(Math.floor(sprite.z));
      const [toLeft, toTop] = corner(Math.ceil(sprite.z));
      const left = fromLeft + (toLeft - fromLeft) * (sprite.z % 1) + sprite.x * cell;
      const top = fromTop + (toTop - fromTop) * (sprite.z % 1) + (scene.rows - 1 - sprite.y) * cell;
      if (!last || !looksAlike(sprite, last)) {
        styleTile(tile, sprite);
      }
      tile.style.transform = `translate(${left}px,${top}px) scale(${sprite.width})`;
    });
    let described: Sprite[] | undefined;
    return (frame) => {
      const sprites = spritesIn(frame, Layer.Board);
      place(sprites);
      const isReal = sprites.every((sprite) => isSettled(sprite) && !has(sprite, Flag.Ghost));
      if (isReal && !areSameSprites(sprites, described)) {
        described = sprites;
        setSettled(sprites);
      }
    };
  }, [across, cell]);

  const style = {
    "--cell": `${cell}px`,
    "--gap": `${LAYER_GAP * cell}px`,
    "--across": across,
    "--caption": `${label}px`,
  };
  return (
    <div class="flat-room" ref={room}>
      <div class="layers" style={style}>
        <Danger presenter={presenter} />
        {Array.from({ length: scene.layers }, (_, z) => (
          <LayerTable key={z} scene={scene} z={z} tiles={settled} />
        ))}
        <div class="tiles pieces" ref={tiles} aria-hidden="true" />
        <Marks presenter={presenter} cornerOf={corner} />
      </div>
    </div>
  );
}
