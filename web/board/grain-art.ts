// The grains of Blocks: glazed tiles, each kind with a mark of its own.
import { Flag, has, Kind, type Sprite } from "../core/sprite";
import { settings } from "../storage/settings";
import { scratchCanvas } from "./fit";

type Dye = readonly [hue: number, saturation: number, lightness: number];

const RED: Dye = [5, 74, 55];
const YELLOW: Dye = [43, 90, 54];
const BLUE: Dye = [215, 70, 55];
const GREEN: Dye = [142, 46, 44];
const GARBAGE: Dye = [228, 10, 52];

// In the core's order: I, O, T, S, Z, J, L, garbage.
const PALETTES = {
  four: [RED, YELLOW, BLUE, GREEN, GREEN, GREEN, GREEN, GARBAGE],
  seven: [[187, 72, 45], YELLOW, [283, 50, 58], GREEN, RED, BLUE, [25, 88, 55], GARBAGE],
} satisfies Record<string, Dye[]>;

/** The player's choice, or else the board's. */
export function paletteFor(hasFewColours: boolean): Dye[] {
  const choice = settings.colours.value;
  return PALETTES[choice !== "auto" ? choice : hasFewColours ? "four" : "seven"];
}

// Strokes in a grain 100 wide.
const MARKS = [
  "M32 48H68",
  "M65 48A15 15 0 1 1 35 48 15 15 0 1 1 65 48",
  "M50 33 66 61H34Z",
  "M37 61 63 35",
  "M37 35 63 61",
  "M50 33V63M35 48H65",
  "M50 31 67 48 50 65 33 48Z",
];

// Garbage is a wall. A grain is three bricks, with a darker joint round it so that cells can be counted.
// As [left, top, width, how much lighter].
const BRICKS = [
  [5, 5, 90, 4],
  [5, 51, 44, -3],
  [51, 51, 44, 0],
] as const;

function shade([hue, saturation, lightness]: Dye, lighter: number, alpha = 1): string {
  return `hsl(${hue} ${saturation}% ${lightness + lighter}% / ${alpha})`;
}

function roundedBox(context: CanvasRenderingContext2D, inset: number, lift = 0): void {
  context.beginPath();
  context.roundRect(inset, inset, 100 - 2 * inset, 100 - 2 * inset - lift, 19 - inset);
}

function strokeMark(context: CanvasRenderingContext2D, kind: number, style: string): void {
  context.lineWidth = 9;
  context.lineCap = "round";
  context.lineJoin = "round";
  context.strokeStyle = style;
  context.stroke(new Path2D(MARKS[kind]));
}

function paintSolid(context: CanvasRenderingContext2D, kind: number, dye: Dye): void {
  roundedBox(context, 2);
  context.fillStyle = shade(dye, -17);
  context.fill();
  const glaze = context.createLinearGradient(0, 0, 0, 100);
  glaze.addColorStop(0, shade(dye, 18));
  glaze.addColorStop(0.14, shade(dye, 6));
  glaze.addColorStop(1, shade(dye, -3));
  roundedBox(context, 4, 7);
  context.fillStyle = glaze;
  context.fill();
  context.translate(0, 3);
  strokeMark(context, kind, shade(dye, 20, 0.7));
  context.translate(0, -3);
  strokeMark(context, kind, shade(dye, -19));
}

function paintWall(context: CanvasRenderingContext2D): void {
  const fill = (lighter: number, ...box: [number, number, number, number, number]): void => {
    context.fillStyle = shade(GARBAGE, lighter);
    context.beginPath();
    context.roundRect(...box);
    context.fill();
  };
  fill(-34, 0, 0, 100, 100, 0);
  fill(-15, 5, 5, 90, 90, 9);
  for (const [left, top, width, lighter] of BRICKS) {
    fill(lighter + (top < 50 ? 18 : 8), left, top, width - 2, 38, 8);
    fill(lighter, left + 4, top + 5, width - 6, 34, 6);
  }
  // The mason's chisel marks.
  context.lineWidth = 4;
  context.lineCap = "round";
  context.strokeStyle = shade(GARBAGE, -13);
  context.stroke(new Path2D("M36 34l7-13M48 34l7-13M60 34l7-13"));
}

function paintGhost(context: CanvasRenderingContext2D, dye: Dye): void {
  roundedBox(context, 7);
  context.fillStyle = shade(dye, 0, 0.16);
  context.fill();
  context.lineWidth = 7;
  context.strokeStyle = shade(dye, 0, 0.8);
  context.stroke();
}

// Ringed in both black and white, so that it stands out from a stack of its own colour by day or night.
function paintAdvised(context: CanvasRenderingContext2D, dye: Dye): void {
  roundedBox(context, 8);
  context.fillStyle = shade(dye, 8);
  context.fill();
  context.lineWidth = 12;
  context.strokeStyle = "#211c2b";
  context.stroke();
  roundedBox(context, 19);
  context.lineWidth = 11;
  context.strokeStyle = "#fff";
  context.stroke();
}

/** Draws sprites with grains `size` device pixels wide. */
export class GrainBrush {
  private readonly stamps = new Map<string, HTMLCanvasElement>();

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly size: number,
    private readonly palette: Dye[],
  ) {}

  clear(): void {
    this.context.clearRect(0, 0, this.context.canvas.width, this.context.canvas.height);
  }

  /** (`left`, `top`) is the corner of the cell that the sprite is centred on, in device pixels. */
  draw(sprite: Sprite, left: number, top: number): void {
    const { context, size } = this;
    const width = sprite.width * size;
    const height = sprite.height * size;
    const x = Math.round(left) + (size - width) / 2;
    const y = Math.round(top) + (size - height) / 2;
    context.globalAlpha = sprite.opacity;
    if (sprite.kind === Kind.Beam) {
      context.fillStyle = this.beam(sprite, y, height);
      context.fillRect(x, y, width, height);
    } else if (sprite.kind === Kind.Spark) {
      this.fillRounded(shade(this.dye(sprite.value), 8), x, y, width);
    } else {
      context.drawImage(this.stamp(sprite), x, y, width, height);
    }
    if (sprite.glow > 0) {
      context.globalAlpha = sprite.glow * 0.85;
      this.fillRounded("#fff", x + width * 0.06, y + width * 0.06, width * 0.88);
    }
  }

  private dye(kind: number): Dye {
    return this.palette[kind] ?? GARBAGE;
  }

  private fillRounded(style: string, x: number, y: number, width: number): void {
    this.context.fillStyle = style;
    this.context.beginPath();
    this.context.roundRect(x, y, width, width, width * 0.16);
    this.context.fill();
  }

  // The trail of a drop fades upward; a cleared line is an even band of light.
  private beam(sprite: Sprite, top: number, height: number): string | CanvasGradient {
    if (!has(sprite, Flag.Falling)) {
      return shade(YELLOW, 28);
    }
    const trail = this.context.createLinearGradient(0, top, 0, top + height);
    trail.addColorStop(0, shade(this.dye(sprite.value), 8, 0));
    trail.addColorStop(1, shade(this.dye(sprite.value), 8));
    return trail;
  }

  private stamp(sprite: Sprite): HTMLCanvasElement {
    const kind = sprite.value;
    const key = `${kind} ${sprite.flags & (Flag.Ghost | Flag.Advised)}`;
    let stamp = this.stamps.get(key);
    if (!stamp) {
      const context = scratchCanvas(this.size, this.size);
      context.scale(this.size / 100, this.size / 100);
      if (has(sprite, Flag.Advised)) {
        paintAdvised(context, this.dye(kind));
      } else if (has(sprite, Flag.Ghost)) {
        paintGhost(context, this.dye(kind));
      } else if (this.dye(kind) === GARBAGE) {
        paintWall(context);
      } else {
        paintSolid(context, kind, this.dye(kind));
      }
      stamp = context.canvas;
      this.stamps.set(key, stamp);
    }
    return stamp;
  }
}
