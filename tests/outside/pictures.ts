// Reads back what is on the screen.
import type { Locator } from "@playwright/test";

export interface Cut {
  columns: number;
  rows: number;
}

/** An element's picture in greys from 0 to 255, cut into cells from the top left. */
export async function greyCells(element: Locator, cut: Cut): Promise<number[][]> {
  const png = (await element.screenshot({ animations: "disabled" })).toString("base64");
  return element.page().evaluate(
    async ({ png, columns, rows }) => {
      const SIDE = 32;
      const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
      const context = new OffscreenCanvas(columns * SIDE, rows * SIDE).getContext("2d");
      if (!context) {
        return [];
      }
      context.filter = "grayscale(1)";
      context.drawImage(
        await createImageBitmap(new Blob([bytes])),
        0,
        0,
        columns * SIDE,
        rows * SIDE,
      );
      return Array.from({ length: columns * rows }, (_, cell) => {
        const [left, top] = [(cell % columns) * SIDE, Math.floor(cell / columns) * SIDE];
        return [
          ...context.getImageData(left, top, SIDE, SIDE).data.filter((_, at) => at % 4 === 0),
        ];
      });
    },
    { png, ...cut },
  );
}

const VISIBLE_STEP = 16;

/** The share of two pictures' pixels that differ visibly. */
export function difference(first: number[], second: number[]): number {
  const differing = first.filter((grey, at) => Math.abs(grey - (second[at] ?? 0)) > VISIBLE_STEP);
  return differing.length / first.length;
}
