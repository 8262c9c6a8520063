// The board as a picture, to post where a link will not do.
import { scratchCanvas } from "../board/fit";
import { GrainBrush, paletteFor } from "../board/grain-art";
import type { Presenter } from "../board/presenter";
import { createStone, shapeStone } from "../board/stone-art";
import { faceOf, paintFace } from "../board/tile-art";
import { Kind, Layer, type Sprite, spritesIn } from "../core/sprite";
import { themeColour } from "../ui/look";

const CELL = 48;
const MARGIN = CELL / 2;
const STONE_BOX = 100;

// The style sheet has the stones' colours, and tells them only of an element in the page.
function drawStone(context: CanvasRenderingContext2D, sprite: Sprite): void {
  const stone = createStone();
  shapeStone(stone, sprite);
  stone.style.setProperty("--glow", "0");
  document.body.append(stone);
  context.translate(CELL / 2, CELL / 2);
  context.scale(CELL / STONE_BOX, CELL / STONE_BOX);
  for (const part of stone.children) {
    const { display, fill, fillOpacity, stroke, strokeWidth, opacity, transform } =
      getComputedStyle(part);
    const path = new Path2D();
    path.addPath(new Path2D(part.getAttribute("d") ?? ""), new DOMMatrix(transform));
    const alpha = display === "none" ? 0 : sprite.opacity * Number(opacity);
    if (fill !== "none") {
      Object.assign(context, { fillStyle: fill, globalAlpha: alpha * Number(fillOpacity) });
      context.fill(path);
    }
    if (stroke !== "none") {
      const lineWidth = Number.parseFloat(strokeWidth);
      Object.assign(context, { strokeStyle: stroke, lineWidth, lineCap: "round" });
      context.globalAlpha = alpha;
      context.stroke(path);
    }
  }
  stone.remove();
}

export function pictureOf({ scene, session }: Presenter): Promise<Blob | null> {
  const { columns, layers } = scene;
  const sprites = spritesIn(scene, Layer.Board).filter(({ kind }) => kind <= Kind.Glitch);
  const rows = Math.max(scene.rows, ...sprites.map(({ y }) => Math.ceil(y) + 1));
  const stride = columns * CELL + MARGIN;
  const context = scratchCanvas(layers * stride + MARGIN, rows * CELL + 2 * MARGIN);
  const corner = (x: number, y: number, z: number): [number, number] => [
    MARGIN + z * stride + x * CELL,
    MARGIN + (rows - 1 - y) * CELL,
  ];
  context.fillStyle = themeColour("grid");
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.fillStyle = themeColour("well");
  for (let cell = 0; cell < columns * scene.rows * layers; cell++) {
    const row = Math.floor(cell / columns);
    const [left, top] = corner(cell % columns, row % scene.rows, Math.floor(row / scene.rows));
    context.fillRect(left + 1, top + 1, CELL - 2, CELL - 2);
  }
  const brush = new GrainBrush(context, CELL, paletteFor(session.variant.mode));
  for (const sprite of sprites) {
    context.save();
    context.translate(...corner(sprite.x, sprite.y, sprite.z));
    if (sprite.kind === Kind.Stone) {
      drawStone(context, sprite);
    } else if (sprite.kind === Kind.Grain) {
      brush.draw(sprite, 0, 0);
    } else {
      context.drawImage(paintFace(faceOf(sprite), CELL - 2), 1, 1);
    }
    context.restore();
  }
  return new Promise((resolve) => context.canvas.toBlob(resolve));
}
