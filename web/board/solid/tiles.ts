// The tiles as rounded dice, with the same face on all six sides.
import {
  type BufferGeometry,
  CanvasTexture,
  Group,
  Mesh,
  MeshLambertMaterial,
  SRGBColorSpace,
} from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import { mergeVertices } from "three/addons/utils/BufferGeometryUtils.js";
import { Flag, type Sprite } from "../../core/sprite";
import { faceOf, paintFace } from "../tile-art";

export const TILE_SIZE = 0.74;
const FACE_PIXELS = 256;
// A glitch counts down through a hundred faces, so the cache must forget.
const MOST_FACES = 96;

type Die = Mesh<BufferGeometry, MeshLambertMaterial>;

// The box comes with three vertices of its own for every triangle, which a weak GPU feels.
function dieShape(): BufferGeometry {
  return mergeVertices(new RoundedBoxGeometry(TILE_SIZE, TILE_SIZE, TILE_SIZE, 2, 0.08));
}

export class Tiles {
  readonly group = new Group();
  private readonly geometry = dieShape();
  private readonly dice: Die[] = [];
  private readonly faces = new Map<string, CanvasTexture>();

  show(sprites: Sprite[]): void {
    if (this.faces.size > MOST_FACES) {
      this.forgetFaces();
    }
    while (this.dice.length < sprites.length) {
      const die = new Mesh(this.geometry, new MeshLambertMaterial({ transparent: true }));
      this.dice.push(die);
      this.group.add(die);
    }
    this.dice.forEach((die, index) => {
      const sprite = sprites[index];
      die.visible = sprite !== undefined && sprite.width > 0;
      if (sprite) {
        this.pose(die, sprite);
      }
    });
  }

  dispose(): void {
    this.forgetFaces();
    this.geometry.dispose();
    for (const die of this.dice) {
      die.material.dispose();
    }
  }

  private pose(die: Die, sprite: Sprite): void {
    die.position.set(sprite.x, sprite.y, sprite.z);
    die.scale.setScalar(sprite.width);
    die.material.map = this.textureFor(sprite);
    die.material.opacity = sprite.opacity;
    die.material.depthWrite = sprite.opacity === 1;
    die.material.emissive.setScalar(sprite.glow * 0.4);
  }

  private textureFor(sprite: Sprite): CanvasTexture {
    const key = `${sprite.kind} ${sprite.value} ${sprite.flags & Flag.New}`;
    let texture = this.faces.get(key);
    if (!texture) {
      texture = new CanvasTexture(paintFace(faceOf(sprite), FACE_PIXELS));
      texture.colorSpace = SRGBColorSpace;
      texture.anisotropy = 4;
      this.faces.set(key, texture);
    }
    return texture;
  }

  private forgetFaces(): void {
    for (const texture of this.faces.values()) {
      texture.dispose();
    }
    this.faces.clear();
  }
}
