// Draws the cube's sprites with three.js.
import {
  AmbientLight,
  Box3,
  BoxGeometry,
  DirectionalLight,
  EdgesGeometry,
  LineBasicMaterial,
  LineSegments,
  PerspectiveCamera,
  Scene,
  Vector3,
  WebGLRenderer,
} from "three";
import { areSameSprites, Kind, type Sprite } from "../../core/sprite";
import type { Camera } from "../camera";
import { Slots } from "./slots";
import { Tags } from "./tags";
import { Tiles } from "./tiles";

const FIELD_OF_VIEW = 22;
// The cage's corners stay inside this share of its bounding sphere from every resting view.
const MARGIN = 0.95;

export class SolidRenderer {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera(FIELD_OF_VIEW, 1, 1, 200);
  private readonly lamp = new DirectionalLight(0xffffff, 1.5);
  private readonly cage = new LineSegments(
    new EdgesGeometry(new BoxGeometry()),
    new LineBasicMaterial({ transparent: true, opacity: 0.5 }),
  );
  private readonly slots = new Slots();
  private readonly tiles = new Tiles();
  private readonly tags = new Tags();
  private shownSlots: Sprite[] = [];

  constructor(context: WebGL2RenderingContext) {
    this.renderer = new WebGLRenderer({ canvas: context.canvas, context, alpha: true });
    this.renderer.setClearAlpha(0);
    // The lamp travels with the camera, so that every view is lit alike.
    this.lamp.position.set(-0.45, 1, 0.75);
    this.camera.add(this.lamp, this.lamp.target);
    this.scene.add(new AmbientLight(0xffffff, 1.95), this.camera);
    this.scene.add(this.cage, this.slots.mesh, this.tiles.group, this.tags.group);
  }

  /** The size is in device pixels. */
  configure(width: number, height: number, lineColour: string): void {
    this.renderer.setSize(width, height, false);
    this.camera.aspect = width / height;
    this.camera.updateProjectionMatrix();
    this.cage.material.color.set(lineColour);
    this.slots.mesh.material.color.set(lineColour);
  }

  draw(sprites: Sprite[], camera: Camera): void {
    const slots = sprites.filter((sprite) => sprite.kind === Kind.Slot);
    if (!areSameSprites(slots, this.shownSlots)) {
      this.showCage(slots);
    }
    this.aim(camera);
    const tiles = sprites.filter((sprite) => sprite.kind !== Kind.Slot);
    this.tiles.show(tiles, this.camera.position);
    this.tags.show(tiles, this.camera);
    this.renderer.render(this.scene, this.camera);
  }

  dispose(): void {
    this.tiles.dispose();
    this.tags.dispose();
    this.slots.dispose();
    this.cage.geometry.dispose();
    this.cage.material.dispose();
    this.renderer.dispose();
    this.renderer.forceContextLoss();
  }

  private showCage(slots: Sprite[]): void {
    const bounds = new Box3().setFromPoints(slots.map(({ x, y, z }) => new Vector3(x, y, z)));
    bounds.expandByScalar(0.5);
    bounds.getCenter(this.cage.position);
    bounds.getSize(this.cage.scale);
    this.slots.show(slots);
    this.shownSlots = slots;
  }

  // Stands far enough back that the cage fits.
  private aim({ azimuth, elevation }: Camera): void {
    const radius = (this.cage.scale.length() / 2) * MARGIN;
    const halfHeight = Math.tan((FIELD_OF_VIEW / 2) * (Math.PI / 180));
    const distance = radius / (halfHeight * Math.min(this.camera.aspect, 1));
    this.camera.position.setFromSphericalCoords(distance, Math.PI / 2 - elevation, azimuth);
    this.camera.position.add(this.cage.position);
    this.camera.lookAt(this.cage.position);
  }
}
