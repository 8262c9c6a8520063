// The WebAssembly module's exports, as src/hosts/wasm defines them.

export type Pointer = number;

export interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  allocate(size: number): Pointer;
  release(memory: Pointer): void;
  catalogue(): Pointer;

  table_new(): Pointer;
  table_free(session: Pointer): void;
  table_open(session: Pointer, ...request: number[]): Pointer;
  table_start(session: Pointer, now: number): void;
  table_pause(session: Pointer, now: number): void;
  table_resume(session: Pointer, now: number): void;
  table_press(session: Pointer, button: number, now: number): void;
  table_release(session: Pointer, button: number, now: number): void;
  table_advance(session: Pointer, now: number): void;
  table_undo(session: Pointer): void;
  table_set_handling(session: Pointer, setting: number, value: number): void;
  table_set_view(session: Pointer, ...view: number[]): void;
  table_draw(session: Pointer): Pointer;
  table_take_cue(session: Pointer): Pointer;
  table_state(session: Pointer): Pointer;
  table_status(session: Pointer): Pointer;
  table_clock(session: Pointer): number;
  table_time(session: Pointer): number;
  table_record(session: Pointer, best: number): number;

  table_practice_text(session: Pointer): Pointer;
  arena_sit_down(session: Pointer, ...textSeedAndTime: number[]): Pointer;
  arena_summary(session: Pointer): Pointer;
  arena_compare(session: Pointer): Pointer;
  arena_preview(session: Pointer, move: Pointer): void;
  arena_choose(session: Pointer, move: Pointer, now: number): number;
  arena_command(session: Pointer, command: Pointer, now: number): void;
  arena_options(session: Pointer, ...optionsAndTime: number[]): void;
  arena_paint(session: Pointer, brush: Pointer, x: number, y: number, z: number): Pointer;
  arena_clear_board(session: Pointer): void;
  arena_set_field(session: Pointer, ...keyAndValue: Pointer[]): Pointer;
  arena_text(session: Pointer): Pointer;
  arena_link(session: Pointer): Pointer;
  lessons(): Pointer;
  situation_bytes(): number;
  /** If `onlyMove` can be made, the situation offers no other. The caller releases it. */
  table_situation(session: Pointer, onlyMove: Pointer): Pointer;
  table_can_still_make(session: Pointer, move: Pointer): number;
  table_foresee(session: Pointer, line: Pointer, step: number): void;
  table_think(session: Pointer, now: number): void;
  table_set_piloted(session: Pointer, piloted: number, now: number): void;
  table_place(session: Pointer, move: Pointer, now: number): void;

  // For the coach's thread. coach/messages.ts has the replies, which are 0 if memory ran out.
  study_new(): Pointer;
  study_hint(study: Pointer, situation: Pointer, effort: number, mostMoves: number): Pointer;
  study_solve(study: Pointer, situation: Pointer): Pointer;
  study_judge(study: Pointer, situation: Pointer, move: Pointer): Pointer;
  study_open_review(study: Pointer, replay: Pointer, count: number): number;
  study_review_next(study: Pointer): Pointer;

  // Below, a Variant is {game, size, mode, variant}, with the index in `variant`. A Result adds
  // {seed (a string), score, moves, time, over, ranked, record}. A Refusal is {fault, move, error},
  // where `fault` is "unreadable", "newer", "cut" or "damaged"; a table that gives one is as it was.

  /** The game so far as replay text, not JSON. Empty in the practice arena. */
  table_replay(session: Pointer): Pointer;

  /** A Result. */
  table_result(session: Pointer): Pointer;
  /**
   * {text, first}. `text` is empty when there is nothing new. A first chunk replaces what is
   * stored, and any other is appended. Pass 1 as `startOver` to be given a first one.
   */
  table_save_chunk(session: Pointer, startOver: number): Pointer;
  /** A Result with {cut}, or a Refusal. After a cut save the next chunk is a first one. */
  table_resume_save(session: Pointer, bytes: Pointer, count: number, now: number): Pointer;
  /**
   * A Result with {duration, marks: [{kind, amount, move, time}]}, or a Refusal. The table is then
   * a viewer, paused at 0, which table_advance plays and which takes no buttons.
   */
  table_open_replay(session: Pointer, bytes: Pointer, count: number): Pointer;
  /** From the start again if it has ended. */
  table_viewer_play(session: Pointer, now: number): void;
  table_viewer_pause(session: Pointer): void;
  /** 1 is the speed at which it was played; from 0.1 to 32. */
  table_viewer_set_speed(session: Pointer, speed: number): void;
  table_viewer_seek(session: Pointer, time: number): void;
  /** To where so many moves have been made and shown. To step, pass table_viewer_move ± 1. */
  table_viewer_seek_move(session: Pointer, moves: number): void;
  table_viewer_time(session: Pointer): number;
  table_viewer_move(session: Pointer): number;
  table_viewer_playing(session: Pointer): number;

  // The caller releases each string that these give.

  /** A Result, or a Refusal. */
  replay_summary(bytes: Pointer, count: number): Pointer;

  /** A Variant with {date, seed (a string)} for the UTC date of `time`, or a Refusal. */
  daily_challenge(game: Pointer, time: number): Pointer;
  /** {current, longest} at `time`, from dates such as 2027-01-31 with spaces between. */
  daily_streak_of(dates: Pointer, time: number): Pointer;
  /** {bests, settings, lessons, dailies, history, drills}, or a Refusal. docs/formats.md has the rows. */
  import_read(bytes: Pointer, count: number): Pointer;
  /** The better of two bests or daily results; 0 is none. `variant` is an index. */
  better_record(game: Pointer, variant: number, a: number, b: number): number;
  games_kept(): number;
  /** From lines of game, variant and record, the latest first: k kept, b best or f forgotten. */
  fates_of(lines: Pointer, count: number): Pointer;
  /** Game, mode, size, position, daily date and seed: as asked for, then as saved. Gives 1 or 0. */
  request_resumes(...parts: Pointer[]): number;
  /** 1 if a game that has lasted so long counts for the date's challenge. */
  counts_for_daily(date: Pointer, now: number, lasted: number): number;

  // Each of these gives {} or a Refusal, which lasts until the next call. A refused entry is left
  // out, and the rest can still be exported. An absent size or date is an empty string.
  export_new(): Pointer;
  export_add_best(
    file: Pointer,
    game: Pointer,
    size: Pointer,
    mode: Pointer,
    best: number,
  ): Pointer;
  export_add_setting(file: Pointer, name: Pointer, value: Pointer): Pointer;
  export_add_lesson(file: Pointer, id: Pointer): Pointer;
  export_add_daily(file: Pointer, game: Pointer, date: Pointer, value: number): Pointer;
  export_add_history(file: Pointer, playedAt: number, date: Pointer, replay: Pointer): Pointer;
  export_add_drill(file: Pointer, missedAt: number, position: Pointer): Pointer;
  /** Frees `file` and gives its text, not JSON, which the caller releases; 0 if memory ran out. */
  export_finish(file: Pointer): Pointer;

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
  Math: { sin: Math.sin, cos: Math.cos, atan2: Math.atan2 },
};

export function initialise(instance: WebAssembly.Instance): Exports {
  const exports = instance.exports as unknown as Exports;
  exports._initialize();
  return exports;
}

// Made on first use, since the audio thread has no TextDecoder.
let decoder: TextDecoder | undefined;

export function stringAt(core: Exports, pointer: Pointer): string {
  const memory = new Uint8Array(core.memory.buffer);
  decoder ??= new TextDecoder();
  return decoder.decode(memory.subarray(pointer, memory.indexOf(0, pointer)));
}

/** Copies bytes into the module's memory as a C string, which the caller releases. */
export function copyIn(core: Exports, bytes: ArrayLike<number>): Pointer {
  const pointer = core.allocate(bytes.length + 1);
  const memory = new Uint8Array(core.memory.buffer);
  memory.set(bytes, pointer);
  memory[pointer + bytes.length] = 0;
  return pointer;
}
