// Prints the replays' figures in docs/performance.md. `make measure-replays` runs it.
import { execFileSync } from "node:child_process";
import { gzipSync } from "node:zlib";
import { BareCore } from "./bare-core";

const MINUTES = [10, 60, 100];
const REPEATS = 11;
const SEEKS = 1000;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

type Opened = Record<"pointer" | "duration" | "moves", number>;

const core = new BareCore();
const { calls } = core;

/** The milliseconds that each of `count` calls took, shortest first. */
function timings(count: number, work: (index: number) => unknown): number[] {
  const times = Array.from({ length: count }, (_, index) => {
    const start = performance.now();
    work(index);
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b).map((time) => Number(time.toFixed(2)));
}

function median(work: () => unknown): number | undefined {
  return timings(REPEATS, work)[(REPEATS - 1) / 2];
}

function measure(minutes: number) {
  const replay = execFileSync("build/check/tests/long_game", [String(minutes)]);
  const bytes = new Uint8Array(replay);
  const open = (): Opened => core.json(calls.replay_open(core.page, bytes, 0, 1, false));
  const { pointer, duration, moves } = open();
  // Spread evenly, in an order that jumps about.
  const share = (index: number): number => (index * GOLDEN_RATIO) % 1;
  return {
    minutes: Math.round(duration / 60_000),
    moves,
    bytes: replay.length,
    gzipped: gzipSync(new Uint8Array(replay)).length,
    native_verify: median(() => execFileSync("build/tsubu", ["verify", "-"], { input: replay })),
    // Opening a review verifies the replay, and leaves the grading to another thread.
    wasm_verify: median(() =>
      calls.review_close(core.json<Opened>(calls.review_open(core.page, bytes)).pointer),
    ),
    wasm_open: median(() => calls.board_close(open().pointer, 0)),
    slowest_seek: timings(SEEKS, (i) => calls.replay_seek(pointer, share(i) * duration)).pop(),
    slowest_step: timings(SEEKS, (i) => calls.replay_seek_move(pointer, share(i) * moves)).pop(),
  };
}

console.table(MINUTES.map(measure));
