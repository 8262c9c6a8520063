// A ghost's board as a small picture in flat colours, which does not compete with the player's.
import { faceOf } from "../board/tile-art";
import { areSameSprites, Flag, has, Kind, Layer, type Scene, type Sprite } from "../core/sprite";

const CELL = 40;
const LAYER_GAP = 0.5;
const STONE_COLOURS = ["", "#e2503c", "#3568c9", "#55b567", "#f8cb3e", "#9656c2", "#7d7f8e"];
const STACK = "#8b8fa8";
const FALLING = "#e2703c";
const WELL = "rgb(128 128 150 / 0.14)";

function colourOf(sprite: Sprite): string {
  if (sprite.kind === Kind.Grain) {
    return has(sprite, Flag.Falling) ? FALLING : STACK;
  }
  return sprite.kind === Kind.Stone
    ? (STONE_COLOURS[sprite.value] ?? STACK)
    : faceOf(sprite).ground;
}

function isShown(sprite: Sprite): boolean {
  return sprite.layer === Layer.Board && sprite.kind <= Kind.Glitch && !has(sprite, Flag.Ghost);
}

function paintCell(context: CanvasRenderingContext2D, sprite: Sprite, x: number, y: number): void {
  context.fillStyle = colourOf(sprite);
  if (sprite.kind === Kind.Stone) {
    context.beginPath();
    context.arc(x + CELL / 2, y + CELL / 2, CELL * 0.46 * sprite.width, 0, 2 * Math.PI);
    context.fill();
    return;
  }
  context.beginPath();
  context.roundRect(x + 2, y + 2, CELL - 4, CELL - 4, CELL * 0.14);
  context.fill();
  if (sprite.kind !== Kind.Grain) {
    const { label, ink } = faceOf(sprite);
    context.fillStyle = ink;
    context.fillText(label, x + CELL / 2, y + CELL / 2, CELL - 8);
  }
}

/** For scenes of the size of `shape`. */
export function ghostPainter(
  canvas: HTMLCanvasElement | null,
  shape: Scene,
): (scene: Scene) => void {
  const context = canvas?.getContext("2d");
  if (!canvas || !context) {
    return () => {};
  }
  const { columns, rows, layers } = shape;
  const stride = (columns + LAYER_GAP) * CELL;
  canvas.width = layers * stride - LAYER_GAP * CELL;
  canvas.height = rows * CELL;
  context.font = `700 ${CELL * 0.55}px system-ui`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  let last: Sprite[] | undefined;
  return (scene) => {
    const sprites = scene.sprites.filter(isShown);
    if (areSameSprites(sprites, last)) {
      return;
    }
    last = sprites;
    context.clearRect(0, 0, canvas.width, canvas.height);
    context.fillStyle = WELL;
    for (let z = 0; z < layers; z++) {
      context.fillRect(z * stride, 0, columns * CELL, canvas.height);
    }
    for (const sprite of sprites) {
      paintCell(context, sprite, sprite.z * stride + sprite.x * CELL, (rows - 1 - sprite.y) * CELL);
    }
  };
}
