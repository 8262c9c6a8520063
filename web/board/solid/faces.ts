// The faces of the tiles, each a layer of one texture, so that all tiles are drawn at once.
import { DataArrayTexture, LinearFilter, LinearMipmapLinearFilter, SRGBColorSpace } from "three";
import { Flag, type Sprite } from "../../core/sprite";
import { faceOf, paintFace } from "../tile-art";

const FACE_PIXELS = 256;
const FACE_BYTES = 4 * FACE_PIXELS * FACE_PIXELS;
const FIRST_LAYERS = 16;

function newTexture(layers: number): DataArrayTexture {
  const pixels = new Uint8Array(layers * FACE_BYTES);
  return Object.assign(new DataArrayTexture(pixels, FACE_PIXELS, FACE_PIXELS, layers), {
    colorSpace: SRGBColorSpace,
    generateMipmaps: true,
    minFilter: LinearMipmapLinearFilter,
    magFilter: LinearFilter,
    anisotropy: 4,
  });
}

function keyOf({ kind, value, flags }: Sprite): number {
  return (value * 256 + kind) * 2 + (flags & Flag.New ? 1 : 0);
}

export class Faces {
  /** As a shader's uniform. */
  readonly texture = { value: newTexture(FIRST_LAYERS) };
  private readonly layers = new Map<number, number>();

  /** Makes sure that every one of these has its layer. */
  prepare(sprites: Sprite[]): void {
    if (sprites.every((sprite) => this.layers.has(keyOf(sprite)))) {
      return;
    }
    const wanted = new Map(sprites.map((sprite) => [keyOf(sprite), sprite]));
    if (wanted.size > this.texture.value.image.depth) {
      this.dispose();
      this.texture.value = newTexture(2 * wanted.size);
    }
    for (const [key, sprite] of wanted) {
      if (!this.layers.has(key)) {
        this.paint(sprite, this.freeLayer(wanted));
      }
    }
  }

  layerOf(sprite: Sprite): number {
    return this.layers.get(keyOf(sprite)) ?? 0;
  }

  dispose(): void {
    this.texture.value.dispose();
    this.layers.clear();
  }

  // A glitch counts down through a hundred faces, so the oldest that is not in use is given up.
  private freeLayer(wanted: Map<number, Sprite>): number {
    const isFull = this.layers.size === this.texture.value.image.depth;
    for (const [key, layer] of isFull ? this.layers : []) {
      if (!wanted.has(key)) {
        this.layers.delete(key);
        return layer;
      }
    }
    return this.layers.size;
  }

  private paint(sprite: Sprite, layer: number): void {
    const texture = this.texture.value;
    const context = paintFace(faceOf(sprite), FACE_PIXELS).getContext("2d");
    const pixels = context?.getImageData(0, 0, FACE_PIXELS, FACE_PIXELS).data ?? [];
    texture.image.data?.set(pixels, layer * FACE_BYTES);
    texture.addLayerUpdate(layer);
    texture.needsUpdate = true;
    this.layers.set(keyOf(sprite), layer);
  }
}
