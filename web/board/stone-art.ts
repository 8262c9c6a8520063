// A stone as an SVG element: a glazed pebble with a mark of its own, and necks to its neighbours.
import { Flag, has, Kind, type Sprite } from "../core/sprite";

// Drawn around the origin, in a cell 100 wide.
const PEBBLE = "M0-45C27-45 45-27 45-2S27 41 0 41-45 23-45-2-27-45 0-45Z";
const SHEEN = "M-33-12C-31-26-20-35-6-37-3-37-2-33-5-32-16-29-24-22-28-11-29-8-33-9-33-12Z";

// By colour: flame, wave, leaf, star, moon, and a cross for nuisance.
const MARKS = [
  "",
  "M1-24C4-13 17-8 17 5 17 15 9 21 0 21S-17 15-17 5C-17-1-13-5-10-9-9-4-7-2-5-2-6-10-4-18 1-24Z",
  "M-22-9Q-11-20 0-11T22-13V-4Q11 7 0-2T-22 0ZM-22 8Q-11-3 0 6T22 4V13Q11 24 0 15T-22 17Z",
  "M19-20C22 4 11 19-11 16L7-7-16 12C-22-8-6-21 19-20Z",
  "M0-24 7-9 23-7 11 4 14 20 0 12-14 20-11 4-23-7-7-9Z",
  "M4-22A21 21 0 1 0 21 7 16 16 0 0 1 4-22Z",
  "M-16-11-10-17 0-7 10-17 16-11 6-1 16 9 10 15 0 5-10 15-16 9-6-1Z",
];

// Toward the right, from the pebble's shoulder to just past the edge of the cell.
const NECK = [
  [30, -34],
  [37, -28],
  [42, -24],
  [50.7, -24],
  [50.7, 24],
  [42, 24],
  [37, 28],
  [30, 34],
] as const;

// In the order of the join flags: up, right, down, left.
const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

const JOINS_DOWN = 0b0100;
const CENTRE_Y = -2;

function neck([dx, dy]: readonly [number, number]): string {
  const [start, ...points] = NECK.map(([along, across]) => {
    const y = along * dy + across * dx + CENTRE_Y;
    return `${along * dx - across * dy} ${y}`;
  });
  return `M${start}C${points.slice(0, 3).join(" ")}L${points[3]}C${points.slice(4).join(" ")}Z`;
}

function outline(joins: number): string {
  return PEBBLE + SIDES.map((side, index) => (joins & (1 << index) ? neck(side) : "")).join("");
}

const PARTS = ["shade", "body", "sheen", "mark", "glow"];
const SVG = "http://www.w3.org/2000/svg";

export function createStone(): SVGSVGElement {
  const stone = document.createElementNS(SVG, "svg");
  stone.setAttribute("viewBox", "-50 -50 100 100");
  for (const part of PARTS) {
    stone.appendChild(document.createElementNS(SVG, "path")).setAttribute("class", part);
  }
  return stone;
}

function roleOf(sprite: Sprite): string {
  if (sprite.kind === Kind.Spark) {
    return "spark";
  }
  if (has(sprite, Flag.Ghost)) {
    return has(sprite, Flag.Advised) ? "advised" : "ghost";
  }
  return has(sprite, Flag.Pivot) ? "pivot" : "";
}

/** Gives the element the sprite's colour and shape. Placing it is left to the caller. */
export function shapeStone(stone: SVGSVGElement, sprite: Sprite): void {
  const joins = sprite.flags & Flag.Joins;
  const className = `stone colour-${sprite.value} joins-${joins} ${roleOf(sprite)}`;
  if (stone.getAttribute("class") === className) {
    return;
  }
  stone.setAttribute("class", className);
  const body = outline(joins);
  // The shade sits lower than the body, so a downward neck's would fall on the stone below.
  const paths = [outline(joins & ~JOINS_DOWN), body, SHEEN, MARKS[sprite.value] ?? "", body];
  paths.forEach((path, index) => {
    stone.children[index]?.setAttribute("d", path);
  });
}
