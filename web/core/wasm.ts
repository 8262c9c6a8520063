// The WebAssembly module's exports, as src/hosts/wasm defines them.

export type Pointer = number;

export interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  allocate(size: number): Pointer;
  release(memory: Pointer): void;
  catalogue(): Pointer;

  table_new(): Pointer;
  table_free(table: Pointer): void;
  table_open(table: Pointer, ...request: number[]): Pointer;
  table_start(table: Pointer, now: number): void;
  table_pause(table: Pointer, now: number): void;
  table_resume(table: Pointer, now: number): void;
  table_press(table: Pointer, button: number, now: number): void;
  table_release(table: Pointer, button: number, now: number): void;
  table_advance(table: Pointer, now: number): void;
  table_undo(table: Pointer): void;
  table_set_handling(table: Pointer, setting: number, value: number): void;
  table_set_view(table: Pointer, ...view: number[]): void;
  table_draw(table: Pointer): Pointer;
  table_take_cue(table: Pointer): Pointer;
  table_state(table: Pointer): Pointer;
  table_status(table: Pointer): Pointer;
  table_clock(table: Pointer): number;
  table_time(table: Pointer): number;
  table_record(table: Pointer, best: number): number;

  table_practice_text(table: Pointer): Pointer;
  arena_sit_down(table: Pointer, ...textSeedAndTime: number[]): Pointer;
  arena_summary(table: Pointer): Pointer;
  arena_compare(table: Pointer): Pointer;
  arena_preview(table: Pointer, move: Pointer): void;
  arena_choose(table: Pointer, move: Pointer, now: number): number;
  arena_command(table: Pointer, command: Pointer, now: number): void;
  arena_options(table: Pointer, ...optionsAndTime: number[]): void;
  arena_paint(table: Pointer, brush: Pointer, x: number, y: number, z: number): Pointer;
  arena_clear_board(table: Pointer): void;
  arena_set_field(table: Pointer, ...keyAndValue: Pointer[]): Pointer;
  arena_text(table: Pointer): Pointer;
  arena_link(table: Pointer): Pointer;
  lessons(): Pointer;
  solve(position: Pointer, ...tallies: number[]): Pointer;

  backdrop_tile_height(level: number, width: number): number;
  backdrop_tile_paint(level: number, width: number, pixels: Pointer): void;

  sound_new(sampleRate: number): Pointer;
  sound_set_volumes(mixer: Pointer, music: number, effects: number): void;
  sound_set_music(mixer: Pointer, game: Pointer, level: number): void;
  sound_pause(mixer: Pointer, paused: number): void;
  sound_cue(mixer: Pointer, kind: number, amount: number): void;
  sound_render(mixer: Pointer, frames: number): Pointer;
}

const NOT_SUPPORTED = 52;

/** The C library links a few system calls for its streams. The core never opens one. */
export const IMPORTS: WebAssembly.Imports = {
  wasi_snapshot_preview1: new Proxy({}, { get: () => () => NOT_SUPPORTED }),
};

export function initialise(instance: WebAssembly.Instance): Exports {
  const exports = instance.exports as unknown as Exports;
  exports._initialize();
  return exports;
}

export function stringAt(core: Exports, pointer: Pointer): string {
  const memory = new Uint8Array(core.memory.buffer);
  return new TextDecoder().decode(memory.subarray(pointer, memory.indexOf(0, pointer)));
}

/** Copies bytes into the module's memory as a C string, which the caller releases. */
export function copyIn(core: Exports, bytes: ArrayLike<number>): Pointer {
  const pointer = core.allocate(bytes.length + 1);
  const memory = new Uint8Array(core.memory.buffer);
  memory.set(bytes, pointer);
  memory[pointer + bytes.length] = 0;
  return pointer;
}
