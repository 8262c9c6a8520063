// The shape of a scene. The numbers are those of src/engine/scene.h.

export enum Kind {
  Stone,
  Grain,
  Tile,
  Glitch,
  Slot,
  Limit,
  Spark,
  Beam,
  Callout,
  Mark,
}

export enum Layer {
  Board,
  Next,
  Hold,
  Solid,
}

export enum Flag {
  Joins = 0b1111,
  Falling = 1 << 4,
  Pivot = 1 << 5,
  Ghost = 1 << 6,
  New = 1 << 7,
  Advised = 1 << 8,
  Large = 1 << 9,
}

export interface Sprite {
  kind: Kind;
  layer: Layer;
  value: number;
  detail: number;
  flags: number;
  x: number;
  y: number;
  z: number;
  width: number;
  height: number;
  opacity: number;
  glow: number;
}

export interface Scene {
  columns: number;
  rows: number;
  layers: number;
  headroom: number;
  danger: number;
  level: number;
  chain: number;
  due: number;
  jolt: number;
  moving: boolean;
  sprites: Sprite[];
}

export function has(sprite: Sprite, flag: Flag): boolean {
  return (sprite.flags & flag) !== 0;
}

/** The pictures in one layer. Call-outs and marks are drawn apart. */
export function spritesIn(scene: Scene, layer: Layer): Sprite[] {
  return scene.sprites.filter((sprite) => sprite.layer === layer && sprite.kind < Kind.Callout);
}

/** Whether two sprites differ at most in where they are and how large. */
export function looksAlike(a: Sprite, b: Sprite): boolean {
  const isSameThing = a.kind === b.kind && a.value === b.value && a.detail === b.detail;
  return isSameThing && a.flags === b.flags && a.opacity === b.opacity && a.glow === b.glow;
}

export function isSameSprite(a: Sprite, b: Sprite | undefined): boolean {
  const isSamePlace = a.x === b?.x && a.y === b.y && a.z === b.z;
  return isSamePlace && a.width === b.width && a.height === b.height && looksAlike(a, b);
}

export function areSameSprites(a: Sprite[], b: Sprite[] | undefined): boolean {
  return a.length === b?.length && a.every((sprite, index) => isSameSprite(sprite, b[index]));
}
