// Routes to positions in which one move does something worth seeing.
import { fromPosition } from "./page";

/** Dropped as it comes, the pair sets off a chain of two, for 30 and then 60 points. */
export const TWO_CHAIN = fromPosition("stones", "queue: RY GG", ".B.... .R...Y BRG.GY BYYGRB");

/** Turned anticlockwise and dropped, the I clears four lines from under two grains. */
export const FOUR_LINES = fromPosition(
  "blocks",
  "queue: I T S",
  `OO........ ${"XXXX.XXXXX ".repeat(4)}`,
);

/** Every piece is an O, which enters in columns 4 and 5. */
export const SQUARES = fromPosition("blocks", "queue: O O O O O O", "..........");

export const SQUARE_COLUMN = 4;

/** A lone 64 in the very middle of the cube. */
export const LONE_TILE = fromPosition(
  "cube",
  "size: 3x3x3",
  `${".,.,. ".repeat(4)} .,64,. ${".,.,. ".repeat(4)}`,
);

/** Where in `state().board` the lone tile comes to rest after each move. */
export const LONE_TILE_AT = { left: 12, right: 14, up: 16, down: 10, away: 4, toward: 22 };

/** The longest labels that a tile can have, up to 2^40. */
export const HUGE_TILES = fromPosition(
  "cube",
  "size: 4x4x1",
  [
    [40, 39, 30, 28],
    [20, 19, 17, 16],
    [15, 14, 13, 11],
    [9, 6, 1, 1],
  ]
    .map((row) => row.map((power) => 2 ** power).join())
    .join(" "),
);

/** One move to the left, and the cube has no move left whatever tile is dealt. */
export const LAST_SLIDE = fromPosition(
  "cube",
  "size: 4x4x1",
  "8,16,8,16 16,8,16,8 8,16,8,16 .,32,64,32",
);
