// A small bead at the middle of every cell, which shows where the empty ones are.
import { InstancedMesh, Matrix4, MeshBasicMaterial, SphereGeometry } from "three";
import type { Sprite } from "../../core/sprite";

const MOST_CELLS = 64;
const BEAD_RADIUS = 0.04;

export class Slots {
  readonly mesh = new InstancedMesh(
    new SphereGeometry(BEAD_RADIUS, 10, 6),
    new MeshBasicMaterial({ transparent: true, opacity: 0.55 }),
    MOST_CELLS,
  );

  constructor() {
    this.mesh.frustumCulled = false;
  }

  show(sprites: Sprite[]): void {
    const matrix = new Matrix4();
    sprites.forEach(({ x, y, z, opacity }, index) => {
      const size = Math.sqrt(opacity);
      this.mesh.setMatrixAt(index, matrix.makeScale(size, size, size).setPosition(x, y, z));
    });
    this.mesh.count = sprites.length;
    this.mesh.instanceMatrix.needsUpdate = true;
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
    this.mesh.dispose();
  }
}
