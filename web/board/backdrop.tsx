// The background layer of Blocks: the level's pattern, tiled across the window.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { core } from "../core/core";
import { calm, pixelRatio } from "../ui/look";
import { scratchCanvas, sizeCanvas, useRoom } from "./fit";
import { type Presenter, usePainter } from "./presenter";

const TILES_ON_SHORT_SIDE = 7;
const SMALLEST_TILE = 56;
const FADE_MS = 900;

function patternTile(level: number, width: number): HTMLCanvasElement {
  const height = core.backdrop_tile_height(level, width);
  const tile = new ImageData(width, height);
  const pixels = core.allocate(tile.data.length);
  core.backdrop_tile_paint(level, width, pixels);
  tile.data.set(new Uint8Array(core.memory.buffer, pixels, tile.data.length));
  core.release(pixels);
  const context = scratchCanvas(width, height);
  context.putImageData(tile, 0, 0);
  return context.canvas;
}

export function Backdrop({ presenter }: { presenter: Presenter }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = useRoom(frame);
  const ratio = pixelRatio.value;
  usePainter(presenter, () => {
    const tileWidth = Math.max(Math.min(width, height) / TILES_ON_SHORT_SIDE, SMALLEST_TILE);
    let shown: number | undefined;
    return ({ level }) => {
      if (level === shown || width === 0) {
        return;
      }
      const context = sizeCanvas(canvas.current, width * ratio, height * ratio);
      const tile = patternTile(level, Math.round(tileWidth * ratio));
      context.fillStyle = context.createPattern(tile, "repeat") ?? "";
      context.fillRect(0, 0, context.canvas.width, context.canvas.height);
      if (shown !== undefined && !calm.value) {
        context.canvas.animate({ opacity: [0, 1] }, FADE_MS);
      }
      shown = level;
    };
  }, [width, height, ratio]);
  return (
    <div class="backdrop" ref={frame} aria-hidden="true">
      <canvas class="background" ref={canvas} />
    </div>
  );
}
