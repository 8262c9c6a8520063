// Reads back what is on the screen.
import type { Locator } from "@playwright/test";
import { PNG } from "pngjs";

export interface Cut {
  columns: number;
  rows: number;
}

// Each cell is reduced to this many greys along a side.
const SIDE = 32;

/** The mean grey of a box of pixels, which is at least one pixel large. */
function meanGrey(picture: PNG, left: number, top: number, width: number, height: number): number {
  const [right, bottom] = [Math.ceil(left + width), Math.ceil(top + height)];
  let [sum, count] = [0, 0];
  for (let y = Math.floor(top); y < Math.min(bottom, picture.height); y++) {
    for (let x = Math.floor(left); x < Math.min(right, picture.width); x++) {
      const at = 4 * (y * picture.width + x);
      // The weights of CSS's grayscale().
      sum += 0.2126 * picture.data[at] + 0.7152 * picture.data[at + 1];
      sum += 0.0722 * picture.data[at + 2];
      count++;
    }
  }
  return sum / count;
}

/** An element's picture in greys from 0 to 255, cut into cells from the top left. */
export async function greyCells(element: Locator, { columns, rows }: Cut): Promise<number[][]> {
  const picture = PNG.sync.read(await element.screenshot({ animations: "disabled" }));
  const [width, height] = [picture.width / columns / SIDE, picture.height / rows / SIDE];
  return Array.from({ length: columns * rows }, (_, cell) =>
    Array.from({ length: SIDE * SIDE }, (_, at) => {
      const x = (cell % columns) * SIDE + (at % SIDE);
      const y = Math.floor(cell / columns) * SIDE + Math.floor(at / SIDE);
      return meanGrey(picture, x * width, y * height, width, height);
    }),
  );
}

const VISIBLE_STEP = 16;

/** The share of two pictures' pixels that differ visibly. */
export function difference(first: number[], second: number[]): number {
  const differing = first.filter((grey, at) => Math.abs(grey - (second[at] ?? 0)) > VISIBLE_STEP);
  return differing.length / first.length;
}
