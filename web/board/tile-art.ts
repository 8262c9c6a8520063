// The faces of the cube's tiles: their colours and labels, and a picture of each for 3D views.
import { Flag, has, Kind, type Sprite } from "../core/sprite";
import { scratchCanvas } from "./fit";

export interface Face {
  label: string;
  ground: string;
  ink: string;
  /** The height of the label, as a share of the face. */
  labelSize: number;
  isGlitch: boolean;
  isNew: boolean;
}

const DARK_INK = "#2b2118";
const LIGHT_INK = "#fffaf0";

// From 2 to 4096.
const COLOURS = [
  ["#f7edd8", DARK_INK],
  ["#edd199", DARK_INK],
  ["#f3ab5a", DARK_INK],
  ["#ee8250", DARK_INK],
  ["#cc3d2e", LIGHT_INK],
  ["#a82a5e", LIGHT_INK],
  ["#8347ab", LIGHT_INK],
  ["#4a54c2", LIGHT_INK],
  ["#1d74b8", LIGHT_INK],
  ["#0d7f7c", LIGHT_INK],
  ["#ffd12e", DARK_INK],
  ["#7fcb62", DARK_INK],
] as const;

const GOLDEN_ANGLE = 137.5;
const LONGEST_IN_FULL = 16; // 65536
const PREFIXES = ["", "K", "M", "G", "T", "P"];
// By the width of the label in digits. A prefix is as wide as two.
const LABEL_SIZES = [0, 0.54, 0.5, 0.41, 0.31, 0.25];

function tileLabel(power: number): string {
  if (power <= LONGEST_IN_FULL) {
    return String(2 ** power);
  }
  return `${2 ** (power % 10)}${PREFIXES[Math.floor(power / 10)]}`;
}

// Larger tiles are lacquer, each a golden angle round the colour wheel from the last.
function tileColours(power: number): readonly [string, string] {
  const hue = Math.round(power * GOLDEN_ANGLE) % 360;
  return COLOURS[power - 1] ?? [`hsl(${hue}, 62%, 21%)`, `hsl(${hue}, 95%, 84%)`];
}

function labelSizeOf(label: string): number {
  return LABEL_SIZES[label.length + Number(/[A-Z]$/.test(label))] ?? 0;
}

export function tileFace(power: number): Face {
  const [ground, ink] = tileColours(power);
  const label = tileLabel(power);
  return { label, ground, ink, labelSize: labelSizeOf(label), isGlitch: false, isNew: false };
}

function glitchFace(movesLeft: number): Face {
  const label = String(movesLeft || "∞");
  const labelSize = labelSizeOf(label) * 0.8;
  return { label, ground: "#2c2f3a", ink: "#8ff5e0", labelSize, isGlitch: true, isNew: false };
}

export function faceOf(sprite: Sprite): Face {
  const face = sprite.kind === Kind.Glitch ? glitchFace(sprite.value) : tileFace(sprite.value);
  face.isNew = has(sprite, Flag.New);
  return face;
}

// Broken scan lines, as [left, top, width] in shares of the face.
const GLITCH_BARS = [
  [0, 0.13, 0.55],
  [0.62, 0.22, 0.38],
  [0, 0.74, 0.3],
  [0.38, 0.83, 0.62],
] as const;

function paintLabel(
  context: CanvasRenderingContext2D,
  face: Face,
  size: number,
): HTMLCanvasElement {
  context.resetTransform();
  context.fillStyle = face.ink;
  context.font = `700 ${face.labelSize * size}px ${getComputedStyle(document.body).fontFamily}`;
  context.textAlign = "center";
  const capHeight = context.measureText("8").actualBoundingBoxAscent;
  context.fillText(face.label, size / 2, (size + capHeight) / 2, size * 0.84);
  return context.canvas;
}

/** A round tag with a pale rim, which cannot be taken for a face of the tile that it lies over. */
export function paintTag(face: Face, size: number): HTMLCanvasElement {
  const context = scratchCanvas(size, size);
  context.arc(size / 2, size / 2, size * 0.45, 0, 2 * Math.PI);
  context.fillStyle = face.ground;
  context.fill();
  context.lineWidth = size * 0.09;
  context.strokeStyle = DARK_INK;
  context.stroke();
  context.lineWidth = size * 0.055;
  context.strokeStyle = LIGHT_INK;
  context.stroke();
  return paintLabel(context, { ...face, labelSize: face.labelSize * 0.86 }, size);
}

export function paintFace(face: Face, size: number): HTMLCanvasElement {
  const context = scratchCanvas(size, size);
  context.scale(size, size);
  context.fillStyle = face.ground;
  context.fillRect(0, 0, 1, 1);
  for (const [index, [left, top, width]] of (face.isGlitch ? GLITCH_BARS : []).entries()) {
    context.fillStyle = index % 2 === 0 ? "#e0559b" : face.ink;
    context.fillRect(left, top, width, 0.045);
  }
  context.fillStyle = face.ink;
  if (face.isNew) {
    context.beginPath();
    context.arc(0.8, 0.2, 0.055, 0, 2 * Math.PI);
    context.fill();
  }
  return paintLabel(context, face, size);
}
