// A stone as an SVG element: a glazed pebble with a mark of its own, and necks to its neighbours.
import { Flag, has, Kind, type Sprite } from "../core/sprite";

// Drawn around the origin, in a cell 100 wide.
const PEBBLE = "M0-45C27-45 45-27 45-2S27 41 0 41-45 23-45-2-27-45 0-45Z";
const SHEEN = "M-33-12C-31-26-20-35-6-37-3-37-2-33-5-32-16-29-24-22-28-11-29-8-33-9-33-12Z";

// Nuisance is a split rock, so its outline and facets tell it from a pebble without any colour.
export const NUISANCE = 6;
const ROCK = "M-17-45 22-43 45-19 43 20 21 41-23 41-45 17-43-21Z";
// The facets that catch the light, and the flat face within them.
const ROCK_LIT =
  "M-17-45 22-43 45-19 30-13 15-30-12-31-29-15-30 11-45 17-43-21ZM-11-28 14-27 27-12 26 13 13 26-14 26-27 10-26-14Z";

// By colour: flame, wave, leaf, star, moon, and a cross for nuisance.
const MARKS = [
  "",
  "M1-24C4-13 17-8 17 5 17 15 9 21 0 21S-17 15-17 5C-17-1-13-5-10-9-9-4-7-2-5-2-6-10-4-18 1-24Z",
  "M-22-9Q-11-20 0-11T22-13V-4Q11 7 0-2T-22 0ZM-22 8Q-11-3 0 6T22 4V13Q11 24 0 15T-22 17Z",
  "M19-20C22 4 11 19-11 16L7-7-16 12C-22-8-6-21 19-20Z",
  "M0-24 7-9 23-7 11 4 14 20 0 12-14 20-11 4-23-7-7-9Z",
  "M4-22A21 21 0 1 0 21 7 16 16 0 0 1 4-22Z",
  "M-18-12-11-19 0-8 11-19 18-12 7-1 18 10 11 17 0 6-11 17-18 10-7-1Z",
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

/** The class and path of each part of a stone, from the back to the front. */
export function stoneParts(colour: number, joins: number): [string, string][] {
  const mark = MARKS[colour] ?? "";
  // The shade sits lower than the body, so a downward neck's would fall on the stone below.
  const paths =
    colour === NUISANCE
      ? [ROCK, ROCK, ROCK_LIT, mark, ROCK]
      : [outline(joins & ~JOINS_DOWN), outline(joins), SHEEN, mark, outline(joins)];
  return PARTS.map((part, index) => [part, paths[index] ?? ""]);
}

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
  stoneParts(sprite.value, joins).forEach(([, path], index) => {
    stone.children[index]?.setAttribute("d", path);
  });
}
