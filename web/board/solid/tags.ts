// Where a large tile is buried, its outline and its number show through the tiles in front.
import {
  Box3,
  BoxGeometry,
  CanvasTexture,
  EdgesGeometry,
  Group,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
  type PerspectiveCamera,
  PlaneGeometry,
  Ray,
  SRGBColorSpace,
  Vector3,
} from "three";
import { Flag, has, type Sprite } from "../../core/sprite";
import { faceOf, paintTag } from "../tile-art";
import { TILE_SIZE } from "./tiles";

const TAG_SIZE = 0.54;
const TAG_PIXELS = 192;
// From the middle of a face to the ends of its label, as a share of the tile.
const LABEL_REACH = 0.24;
const OVER_ALL = { transparent: true, depthTest: false, depthWrite: false };

// A frame tests a thousand lines of sight, so none of them allocates.
const sight = new Ray();
const cover = new Box3();
const TILE_EXTENT = new Vector3().setScalar(TILE_SIZE);
const centre = new Vector3();

/** Whether other tiles hide part of the label on each of the three faces toward the eye. */
function isBuried(tile: Sprite, tiles: Sprite[], eye: Vector3): boolean {
  const isInTheWay = (other: Sprite): boolean =>
    other !== tile &&
    other.opacity === 1 &&
    sight.intersectsBox(cover.setFromCenterAndSize(centre.copy(other), TILE_EXTENT));
  const isHidden = (x: number, y: number, z: number): boolean => {
    sight.origin.set(x, y, z).multiplyScalar(TILE_SIZE).add(tile);
    sight.lookAt(eye);
    return tiles.some(isInTheWay);
  };
  const wall = (axis: "x" | "y" | "z"): number => Math.sign(eye[axis] - tile[axis]) / 2;
  const ends = [-LABEL_REACH, LABEL_REACH];
  return (
    ends.some((end) => isHidden(wall("x"), 0, end)) &&
    ends.some((end) => isHidden(end, wall("y"), 0)) &&
    ends.some((end) => isHidden(end, 0, wall("z")))
  );
}

interface Tag {
  label: Mesh<PlaneGeometry, MeshBasicMaterial>;
  outline: LineSegments<EdgesGeometry, LineBasicMaterial>;
  power?: number;
}

export class Tags {
  readonly group = new Group();
  private readonly plane = new PlaneGeometry(TAG_SIZE, TAG_SIZE);
  private readonly edges = new EdgesGeometry(new BoxGeometry(TILE_SIZE, TILE_SIZE, TILE_SIZE));
  private readonly tags: Tag[] = [];

  show(sprites: Sprite[], camera: PerspectiveCamera): void {
    const buried = sprites.filter(
      (tile) => has(tile, Flag.Large) && isBuried(tile, sprites, camera.position),
    );
    for (const part of this.group.children) {
      part.visible = false;
    }
    buried.forEach((tile, index) => {
      const tag = this.tags[index] ?? this.add();
      this.dress(tag, tile);
      tag.label.quaternion.copy(camera.quaternion);
      for (const part of [tag.label, tag.outline]) {
        part.visible = true;
        part.position.copy(tile);
        part.scale.setScalar(tile.width);
      }
    });
  }

  dispose(): void {
    this.plane.dispose();
    this.edges.dispose();
    for (const { label, outline } of this.tags) {
      label.material.map?.dispose();
      label.material.dispose();
      outline.material.dispose();
    }
  }

  private add(): Tag {
    const label = new Mesh(this.plane, new MeshBasicMaterial(OVER_ALL));
    const outline = new LineSegments(this.edges, new LineBasicMaterial(OVER_ALL));
    outline.renderOrder = 1;
    label.renderOrder = 2;
    const tag = { label, outline };
    this.tags.push(tag);
    this.group.add(label, outline);
    return tag;
  }

  private dress(tag: Tag, tile: Sprite): void {
    if (tag.power === tile.value) {
      return;
    }
    const face = faceOf(tile);
    const { material } = tag.label;
    material.map?.dispose();
    material.map = new CanvasTexture(paintTag(face, TAG_PIXELS));
    material.map.colorSpace = SRGBColorSpace;
    tag.outline.material.color.set(face.ground);
    tag.power = tile.value;
  }
}
