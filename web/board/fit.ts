// Sizes things to the room that they have, on whole device pixels.
import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { pixelRatio } from "../ui/look";

export interface Room {
  width: number;
  height: number;
}

export function useRoom(element: RefObject<HTMLElement | null>): Room {
  const [room, setRoom] = useState<Room>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const target = element.current;
    if (!target) {
      return undefined;
    }
    const measure = (): void => {
      const { clientWidth: width, clientHeight: height } = target;
      setRoom((old) => (old.width === width && old.height === height ? old : { width, height }));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(target);
    measure();
    return () => observer.disconnect();
  }, [element]);
  return room;
}

/** The largest length up to `length` that is a whole number of device pixels. */
export function wholePixels(length: number, ratio: number): number {
  return Math.max(Math.floor(length * ratio), 1) / ratio;
}

/** The size of a cell, in CSS pixels, when `columns` by `rows` of them fill the element. */
export function useCellSize(
  element: RefObject<HTMLElement | null>,
  columns: number,
  rows: number,
): number {
  const { width, height } = useRoom(element);
  return wholePixels(Math.min(width / columns, height / rows), pixelRatio.value);
}

// How much larger a slim layout must make the board, to be worth its crowding.
const SLIM_GAIN = 1.12;

/** The same, for a layout that can do with `slimColumns`. Says whether it should. */
export function useSlimmableCell(
  element: RefObject<HTMLElement | null>,
  [columns, slimColumns]: [number, number],
  rows: number,
): { cell: number; isSlim: boolean } {
  const { width, height } = useRoom(element);
  const cellFor = (across: number): number =>
    wholePixels(Math.min(width / across, height / rows), pixelRatio.value);
  const isSlim = cellFor(slimColumns) > SLIM_GAIN * cellFor(columns);
  return { cell: cellFor(isSlim ? slimColumns : columns), isSlim };
}

/** Gives a canvas `width` by `height` device pixels, shown one for one. */
export function fitCanvas(canvas: HTMLCanvasElement, width: number, height: number): void {
  canvas.width = Math.max(Math.round(width), 1);
  canvas.height = Math.max(Math.round(height), 1);
  canvas.style.width = `${canvas.width / pixelRatio.value}px`;
  canvas.style.height = `${canvas.height / pixelRatio.value}px`;
}

/** Fits a canvas for drawing in two dimensions. */
export function sizeCanvas(
  canvas: HTMLCanvasElement | null,
  width: number,
  height: number,
): CanvasRenderingContext2D {
  const context = canvas?.getContext("2d");
  if (!canvas || !context) {
    throw new Error("This browser cannot draw on a canvas.");
  }
  fitCanvas(canvas, width, height);
  return context;
}

export function scratchCanvas(width: number, height: number): CanvasRenderingContext2D {
  return sizeCanvas(document.createElement("canvas"), width, height);
}
