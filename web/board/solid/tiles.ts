// The tiles as rounded dice, with the same face on all six sides. Those that are solid take one draw
// call, and those that can be seen through another.
import {
  type BufferGeometry,
  DynamicDrawUsage,
  Group,
  InstancedBufferAttribute,
  InstancedMesh,
  Matrix4,
  MeshLambertMaterial,
  type Vector3,
} from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import { mergeVertices } from "three/addons/utils/BufferGeometryUtils.js";
import type { Sprite } from "../../core/sprite";
import { Faces } from "./faces";

export const TILE_SIZE = 0.74;
// During a merge a cell has both tiles and what they become.
const MOST_DICE = 3 * 64;
const GLOW = 0.4;

// A die's `look` is the layer of its face, its opacity and its glow.
const VERTEX_HEAD = "attribute vec3 look; flat varying vec3 vLook; varying vec2 vFace;";
const VERTEX_BODY = "vLook = look; vFace = vec2(uv.x, 1.0 - uv.y);";
const FRAGMENT_HEAD = "uniform sampler2DArray faces; flat varying vec3 vLook; varying vec2 vFace;";
const FRAGMENT_BODY = `
  diffuseColor = vec4(texture(faces, vec3(vFace, vLook.x)).rgb, vLook.y);
  totalEmissiveRadiance = vec3(vLook.z);`;

// The box comes with three vertices of its own for every triangle, which a weak GPU feels.
function dieShape(): BufferGeometry {
  return mergeVertices(new RoundedBoxGeometry(TILE_SIZE, TILE_SIZE, TILE_SIZE, 2, 0.08));
}

class Dice {
  readonly mesh: InstancedMesh<BufferGeometry, MeshLambertMaterial>;
  private readonly looks = new InstancedBufferAttribute(new Float32Array(3 * MOST_DICE), 3);

  constructor(
    private readonly faces: Faces,
    isSolid: boolean,
  ) {
    const material = new MeshLambertMaterial({ transparent: !isSolid, depthWrite: isSolid });
    material.onBeforeCompile = (shader) => {
      shader.uniforms.faces = faces.texture;
      const vertex = shader.vertexShader.replace("#include <uv_vertex>", VERTEX_BODY);
      const fragment = shader.fragmentShader.replace("#include <map_fragment>", FRAGMENT_BODY);
      shader.vertexShader = `${VERTEX_HEAD}\n${vertex}`;
      shader.fragmentShader = `${FRAGMENT_HEAD}\n${fragment}`;
    };
    this.mesh = new InstancedMesh(dieShape().setAttribute("look", this.looks), material, MOST_DICE);
    this.mesh.frustumCulled = false;
    this.mesh.instanceMatrix.setUsage(DynamicDrawUsage);
    this.looks.setUsage(DynamicDrawUsage);
  }

  show(sprites: Sprite[]): void {
    const matrix = new Matrix4();
    this.mesh.count = Math.min(sprites.length, MOST_DICE);
    this.mesh.visible = sprites.length > 0;
    for (const [index, sprite] of sprites.slice(0, MOST_DICE).entries()) {
      const { x, y, z, width, opacity, glow } = sprite;
      this.mesh.setMatrixAt(index, matrix.makeScale(width, width, width).setPosition(x, y, z));
      this.looks.setXYZ(index, this.faces.layerOf(sprite), opacity, glow * GLOW);
    }
    this.mesh.instanceMatrix.needsUpdate = true;
    this.looks.needsUpdate = true;
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
    this.mesh.dispose();
  }
}

export class Tiles {
  private readonly faces = new Faces();
  private readonly solid = new Dice(this.faces, true);
  private readonly clear = new Dice(this.faces, false);
  readonly group = new Group().add(this.solid.mesh, this.clear.mesh);

  show(sprites: Sprite[], eye: Vector3): void {
    const distance = (sprite: Sprite): number => eye.distanceToSquared(sprite);
    const shown = sprites.filter(({ width }) => width > 0);
    // The nearest first spares the pixels behind it, and the farthest first blends rightly.
    shown.sort((a, b) => distance(a) - distance(b));
    this.faces.prepare(shown);
    this.solid.show(shown.filter(({ opacity }) => opacity === 1));
    this.clear.show(shown.filter(({ opacity }) => opacity < 1).reverse());
  }

  dispose(): void {
    this.faces.dispose();
    this.solid.dispose();
    this.clear.dispose();
  }
}
