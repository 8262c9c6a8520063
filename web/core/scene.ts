// Reads a Scene out of the core's memory. It mirrors src/engine/scene.h, with lengths in cells and
// shares from 0 to 1.

import type { Pointer } from "./binding";
import { core } from "./core";
import type { Scene, Sprite } from "./sprite";

const UNIT = 1000;
const HEADER_WORDS = 11;
const SPRITE_WORDS = 12;

export function readScene(pointer: Pointer): Scene {
  const words = new Int32Array(core.memory.buffer, pointer);
  const word = (index: number): number => words[index] ?? 0;
  const sprites: Sprite[] = [];
  for (let index = 0; index < word(HEADER_WORDS - 1); index++) {
    const at = HEADER_WORDS + index * SPRITE_WORDS;
    sprites.push({
      kind: word(at),
      layer: word(at + 1),
      value: word(at + 2),
      detail: word(at + 3),
      flags: word(at + 4),
      x: word(at + 5) / UNIT,
      y: word(at + 6) / UNIT,
      z: word(at + 7) / UNIT,
      width: word(at + 8) / UNIT,
      height: word(at + 9) / UNIT,
      opacity: word(at + 10) / UNIT,
      glow: word(at + 11) / UNIT,
    });
  }
  return {
    columns: word(0),
    rows: word(1),
    layers: word(2),
    headroom: word(3),
    danger: word(4) / UNIT,
    level: word(5),
    chain: word(6),
    due: word(7),
    jolt: word(8) / UNIT,
    moving: word(9) !== 0,
    sprites,
  };
}
