// The Stones board: square cells in a CSS Grid, with each stone placed in the cell nearest to it.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Kind, Layer, type Sprite, spritesIn } from "../core/sprite";
import { Callouts } from "./callouts";
import { Danger } from "./danger";
import { useJolt } from "./jolt";
import { Marks } from "./marks";
import { GarbageMeter } from "./meter";
import { NuisanceTray } from "./nuisance-tray";
import { elementPool } from "./pool";
import { type Presenter, usePainter } from "./presenter";
import { createStone, shapeStone } from "./stone-art";

const PREVIEWS_A_ROW = 3;
const LATER_PREVIEW_SIZE = 0.72;

function pose(sprite: Sprite, right: number, up: number, size = 1): string {
  const scale = `${sprite.width * size},${sprite.height * size}`;
  const transform = `translate(${right * 100}%,${-up * 100}%) scale(${scale})`;
  return `transform:${transform};opacity:${sprite.opacity};--glow:${sprite.glow}`;
}

function nearest(value: number, count: number): number {
  return Math.min(Math.max(Math.round(value), 0), count - 1);
}

export function StonesBoard({ presenter }: { presenter: Presenter }): JSX.Element {
  const stones = useRef<HTMLDivElement>(null);
  const board = useJolt(presenter);
  const { columns, rows, sprites } = presenter.scene;
  usePainter(presenter, () => {
    const place = elementPool(stones.current, createStone, (stone, sprite: Sprite) => {
      const x = nearest(sprite.x, columns);
      const y = nearest(sprite.y, rows);
      shapeStone(stone, sprite);
      stone.style.cssText = `grid-area:${rows - y}/${x + 1};${pose(sprite, sprite.x - x, sprite.y - y)}`;
    });
    return (scene) =>
      place(spritesIn(scene, Layer.Board).filter(({ kind }) => kind !== Kind.Limit));
  }, []);

  const limits = sprites.filter((sprite) => sprite.kind === Kind.Limit);
  const cells = Array.from({ length: columns * rows }, (_, index) => {
    const x = index % columns;
    const y = rows - 1 - Math.floor(index / columns);
    const isLimit = limits.some((limit) => limit.x === x && limit.y === y);
    return <div key={index} class={isLimit ? "cell limit" : "cell"} />;
  });
  return (
    <div class="board stones-board" ref={board} style={{ "--columns": columns, "--rows": rows }}>
      <div class="stones-grid cells">{cells}</div>
      <Danger presenter={presenter} />
      <NuisanceTray presenter={presenter} />
      <div class="stones-grid pieces" ref={stones} aria-hidden="true" />
      <GarbageMeter presenter={presenter} />
      <Marks presenter={presenter} />
      <Callouts presenter={presenter} />
    </div>
  );
}

// Each pair has a column of the grid, and a long queue runs on into further rows.
function placePreview(stone: SVGSVGElement, sprite: Sprite): void {
  const size = sprite.z === 0 ? 1 : LATER_PREVIEW_SIZE;
  const area = `${1 + Math.floor(sprite.z / PREVIEWS_A_ROW)}/${1 + (sprite.z % PREVIEWS_A_ROW)}`;
  shapeStone(stone, sprite);
  stone.style.cssText = `grid-area:${area};${pose(sprite, 0, sprite.y * size, size)}`;
}

export function StonesNext({ presenter }: { presenter: Presenter }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  usePainter(presenter, () => {
    const place = elementPool(box.current, createStone, placePreview);
    return (scene) => place(spritesIn(scene, Layer.Next));
  }, []);
  return <div class="stones-next" ref={box} aria-hidden="true" />;
}
