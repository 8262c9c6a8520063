// What the page and the cube's own script know of each other.
import type { Sprite } from "../../core/sprite";
import type { Camera } from "../camera";
import type { Face } from "../tile-art";

export interface Solid {
  /** The size is in device pixels. */
  configure(width: number, height: number, lineColour: string): void;
  draw(sprites: Sprite[], camera: Camera): void;
  dispose(): void;
}

export interface TileArt {
  faceOf(sprite: Sprite): Face;
  paintFace(face: Face, size: number): HTMLCanvasElement;
}

declare global {
  interface Window {
    tsubuSolid?: (context: WebGL2RenderingContext, art: TileArt) => Solid;
  }
}
