// Draws the app's icon: a stone, a block and a cube on indigo.
//
// x and y run from -1 to 1, rightward and down. A shape is a function that gives a point's distance
// outside its edge, from which both smooth edges and soft shadows follow.
import { PNG } from "pngjs";

type Colour = [red: number, green: number, blue: number];
type Shape = (x: number, y: number) => number;

interface Layer {
  shape: Shape;
  colour: (x: number, y: number) => Colour;
  opacity?: number;
  blur?: number;
}

// A launcher may crop a maskable icon to the circle that is this share of its width.
const SAFE_ZONE = 0.8;

function clamp(share: number): number {
  return Math.min(Math.max(share, 0), 1);
}

function mix(from: Colour, to: Colour, share: number): Colour {
  return from.map((channel, i) => channel + ((to[i] ?? 0) - channel) * clamp(share)) as Colour;
}

function rgb(hex: number): Colour {
  return [hex >> 16, (hex >> 8) & 0xff, hex & 0xff];
}

function plain(hex: number): Layer["colour"] {
  return () => rgb(hex);
}

/** Fades from `near`, where the light falls, to `far` at `reach` from there. */
function lit(near: number, far: number, atX: number, atY: number, reach: number): Layer["colour"] {
  return (x, y) => mix(rgb(near), rgb(far), Math.hypot(x - atX, y - atY) / reach);
}

function oval(atX: number, atY: number, width: number, height: number, tilt = 0): Shape {
  const [cos, sin] = [Math.cos(tilt), Math.sin(tilt)];
  return (x, y) => {
    const along = (x - atX) * cos + (y - atY) * sin;
    const across = (y - atY) * cos - (x - atX) * sin;
    return (Math.hypot(along / width, across / height) - 1) * height;
  };
}

function square(atX: number, atY: number, half: number, corner: number): Shape {
  return (x, y) => {
    const [right, down] = [Math.abs(x - atX) - half + corner, Math.abs(y - atY) - half + corner];
    const outside = Math.hypot(Math.max(right, 0), Math.max(down, 0));
    return outside + Math.min(Math.max(right, down), 0) - corner;
  };
}

function withShadow(body: Layer): Layer[] {
  const shape: Shape = (x, y) => body.shape(x, y - 0.05);
  return [{ shape, colour: plain(0x05061a), opacity: 0.55, blur: 0.12 }, body];
}

function stone(x: number, y: number, radius: number): Layer[] {
  const [lightX, lightY] = [x - 0.35 * radius, y - 0.45 * radius];
  const colour = lit(0xff8462, 0xb92f1c, lightX, lightY, 1.5 * radius);
  const gleam = oval(lightX, lightY, 0.32 * radius, 0.18 * radius, -0.6);
  return [
    ...withShadow({ shape: oval(x, y, radius, radius), colour }),
    { shape: gleam, colour: plain(0xffffff), opacity: 0.65 },
  ];
}

function block(x: number, y: number, half: number): Layer[] {
  const rim = lit(0xffe08a, 0xc9851a, x - half, y - half, 2.6 * half);
  const face = lit(0xf0b030, 0xffd262, x - half, y - half, 2.6 * half);
  return [
    ...withShadow({ shape: square(x, y, half, 0.24 * half), colour: rim }),
    { shape: square(x, y, 0.6 * half, 0.12 * half), colour: face },
  ];
}

// Seen along its diagonal, a cube is a hexagon in three faces.
function cube(atX: number, atY: number, half: number): Layer[] {
  const [cos, sin] = [Math.sqrt(3) / 2, 1 / 2];
  const outline: Shape = (x, y) =>
    Math.max(Math.abs(x - atX), sin * Math.abs(x - atX) + cos * Math.abs(y - atY)) - half;
  const left: Shape = (x, y) => Math.max(outline(x, y), x - atX);
  const top: Shape = (x, y) => Math.max(outline(x, y), sin * Math.abs(x - atX) + cos * (y - atY));
  return [
    ...withShadow({ shape: outline, colour: plain(0x3f6fd0) }),
    { shape: left, colour: plain(0x6fa3f5) },
    { shape: top, colour: plain(0xd3e4ff) },
  ];
}

const GROUND = lit(0x343c80, 0x12152e, -0.3, -1, 2.2);
const TILE = square(0, 0, 0.97, 0.42);
const LAYERS = [...stone(0, -0.35, 0.35), ...block(-0.38, 0.34, 0.3), ...cube(0.39, 0.32, 0.3)];

function colourAt(x: number, y: number, pixelWidth: number): Colour {
  return LAYERS.reduce(
    (below, { shape, colour, opacity = 1, blur = pixelWidth }) => {
      const cover = 0.5 - shape(x, y) / blur;
      return cover > 0 ? mix(below, colour(x, y), opacity * clamp(cover)) : below;
    },
    GROUND(x, y),
  );
}

/** A maskable icon fills its square, for systems that cut their own shape from it. */
export function drawIcon(size: number, purpose: "any" | "maskable"): Uint8Array {
  const pixelWidth = 2 / size / (purpose === "maskable" ? SAFE_ZONE : 1);
  const picture = new PNG({ width: size, height: size });
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      const [x, y] = [(column + 0.5 - size / 2) * pixelWidth, (row + 0.5 - size / 2) * pixelWidth];
      const opacity = purpose === "maskable" ? 1 : clamp(0.5 - TILE(x, y) / pixelWidth);
      const pixel = [...colourAt(x, y, pixelWidth), 255 * opacity].map(Math.round);
      picture.data.set(pixel, (row * size + column) * pixel.length);
    }
  }
  return new Uint8Array(PNG.sync.write(picture));
}
