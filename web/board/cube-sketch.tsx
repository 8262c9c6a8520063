// The cube from one fixed view on a 2D canvas, for places too small to be worth WebGL.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Layer, type Scene, type Sprite, spritesIn } from "../core/sprite";
import { pixelRatio } from "../ui/look";
import { project, THREE_QUARTER } from "./camera";
import { sizeCanvas } from "./fit";
import { type Presenter, usePainter } from "./presenter";
import { faceOf, paintFace } from "./tile-art";

type Vector = readonly [number, number, number];

// Each visible side: its top left corner, the ways that its picture runs, and its shade.
const SIDES: { corner: Vector; across: Vector; down: Vector; shade: number }[] = [
  { corner: [-1, 1, 1], across: [1, 0, 0], down: [0, -1, 0], shade: 0.06 },
  { corner: [1, 1, 1], across: [0, 0, -1], down: [0, -1, 0], shade: 0.26 },
  { corner: [-1, 1, -1], across: [1, 0, 0], down: [0, 0, 1], shade: 0 },
];

const TILE_SIZE = 0.8;
const CELLS_ACROSS_A_LAYER = 1.5;

function seen([x, y, z]: Vector): [number, number, number] {
  return project(THREE_QUARTER, x, y, z);
}

function drawTile(
  context: CanvasRenderingContext2D,
  sprite: Sprite,
  { columns, layers }: Scene,
  cell: number,
): void {
  const size = TILE_SIZE * sprite.width * cell;
  const middle = (columns - 1) / 2;
  const [x, y] = seen([sprite.x - middle, sprite.y - middle, sprite.z - (layers - 1) / 2]);
  const face = paintFace(faceOf(sprite), Math.ceil(cell));
  for (const side of SIDES) {
    const [left, top] = seen(side.corner);
    const [a, b] = seen(side.across);
    const [c, d] = seen(side.down);
    const originX = context.canvas.width / 2 + x * cell + (left * size) / 2;
    const originY = context.canvas.height / 2 + y * cell + (top * size) / 2;
    context.setTransform(a * size, b * size, c * size, d * size, originX, originY);
    context.drawImage(face, 0, 0, 1, 1);
    context.fillStyle = `rgb(40 20 10 / ${side.shade})`;
    context.fillRect(0, 0, 1, 1);
    context.lineWidth = 0.02;
    context.strokeStyle = "rgb(40 20 10 / 0.25)";
    context.strokeRect(0, 0, 1, 1);
  }
}

export function CubeSketch({
  presenter,
  size,
}: {
  presenter: Presenter;
  size: number;
}): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const pixels = size * pixelRatio.value;
  usePainter(
    presenter,
    () => (scene) => {
      const context = sizeCanvas(canvas.current, pixels, pixels);
      const nearness = ({ x, y, z }: Sprite): number => seen([x, y, z])[2];
      const cell = pixels / (scene.columns * CELLS_ACROSS_A_LAYER);
      for (const sprite of spritesIn(scene, Layer.Board).sort(
        (a, b) => nearness(a) - nearness(b),
      )) {
        drawTile(context, sprite, scene, cell);
      }
    },
    [pixels],
  );
  return <canvas ref={canvas} />;
}
