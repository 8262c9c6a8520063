// The board as a picture, to post where a link will not do.

import { layerName } from "../board/cube-flat";
import { scratchCanvas } from "../board/fit";
import { GrainBrush, paletteFor } from "../board/grain-art";
import { createStone, shapeStone } from "../board/stone-art";
import { faceOf, paintFace } from "../board/tile-art";
import { Flag, has, Kind, Layer, type Sprite, spritesIn } from "../core/sprite";
import { t } from "../i18n/text";
import { themeColour } from "../ui/look";
import { describeGoal } from "./goal";
import type { Practice } from "./practice";

type Point = [left: number, top: number];

const CELL = 64;
const LINE = 36;
const PIECES_A_ROW = 7;
const MOST_PIECES = 3 * PIECES_A_ROW;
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

function drawSprite(
  context: CanvasRenderingContext2D,
  brush: GrainBrush,
  sprite: Sprite,
  [left, top]: Point,
): void {
  context.save();
  context.translate(left, top);
  if (sprite.kind === Kind.Stone) {
    drawStone(context, sprite);
  } else if (sprite.kind === Kind.Grain) {
    brush.draw(sprite, 0, 0);
  } else {
    context.drawImage(paintFace(faceOf(sprite), 2 * CELL), 1, 1, CELL - 2, CELL - 2);
  }
  context.restore();
}

// All that it takes to solve the position, in words.
function captionOf({ session, summary }: Practice): string[] {
  const { queue, hold } = session.state();
  const rows = Array.from(
    { length: Math.ceil(Math.min(queue.length, MOST_PIECES) / PIECES_A_ROW) },
    (_, row) => queue.slice(row * PIECES_A_ROW, (row + 1) * PIECES_A_ROW).join(" "),
  );
  return [
    ...describeGoal(summary.peek()),
    ...rows.map((pieces, row) => (row === 0 ? `${t("editor.queue")}  ${pieces}` : pieces)),
    ...(hold ? [`${t("stat.hold")}  ${hold}`] : []),
  ];
}

export function pictureOf(practice: Practice): Promise<Blob | null> {
  const { scene, hasFewColours } = practice.presenter;
  const { columns, layers } = scene;
  // A pasted page shows its piece as advice. Any other ghost is only where a piece would land.
  const sprites = spritesIn(scene, Layer.Board).filter(
    (sprite) =>
      sprite.kind <= Kind.Glitch && (has(sprite, Flag.Advised) || !has(sprite, Flag.Ghost)),
  );
  const rows = Math.max(scene.rows, ...sprites.map(({ y }) => Math.ceil(y) + 1));
  const stride = columns * CELL + MARGIN;
  const floor = MARGIN + rows * CELL;
  const caption = captionOf(practice);
  const captionHeight = (layers > 1 ? 1 : caption.length) * LINE + MARGIN;
  const context = scratchCanvas(layers * stride + MARGIN, floor + captionHeight);
  const corner = (x: number, y: number, z: number): Point => [
    MARGIN + z * stride + x * CELL,
    floor - (y + 1) * CELL,
  ];
  context.fillStyle = themeColour("grid");
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.fillStyle = themeColour("well");
  for (let cell = 0; cell < columns * scene.rows * layers; cell++) {
    const row = Math.floor(cell / columns);
    const [left, top] = corner(cell % columns, row % scene.rows, Math.floor(row / scene.rows));
    context.fillRect(left + 1, top + 1, CELL - 2, CELL - 2);
  }
  const brush = new GrainBrush(context, CELL, paletteFor(hasFewColours));
  for (const sprite of sprites) {
    drawSprite(context, brush, sprite, corner(sprite.x, sprite.y, sprite.z));
  }
  context.fillStyle = themeColour("ink");
  context.font = `600 ${LINE * 0.7}px system-ui`;
  for (let z = 0; z < layers; z++) {
    for (const [line, words] of (layers > 1 ? [layerName(z, layers)] : caption).entries()) {
      context.fillText(words, corner(0, 0, z)[0], floor + (line + 1) * LINE, columns * CELL);
    }
  }
  return new Promise((resolve) => context.canvas.toBlob(resolve));
}
