// Prints the figures in docs/formats.md. `make measure-replays` runs it.
import { execFileSync } from "node:child_process";
import { gzipSync } from "node:zlib";
import { BareCore } from "./bare-core";

const MINUTES = [10, 60, 100];
const REPEATS = 11;
const SEEKS = 1000;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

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
  const bytes = core.bytes(new Uint8Array(replay));
  const table = calls.table_new();
  const { duration, moves } = core.json(calls.table_open_replay(table, ...bytes));
  // Spread evenly, in an order that jumps about.
  const share = (index: number): number => (index * GOLDEN_RATIO) % 1;
  return {
    minutes: Math.round(duration / 60_000),
    moves,
    bytes: replay.length,
    gzipped: gzipSync(new Uint8Array(replay)).length,
    native_verify: median(() => execFileSync("build/tsubu", ["verify", "-"], { input: replay })),
    wasm_verify: median(() => calls.release(calls.replay_summary(...bytes))),
    wasm_open: median(() => calls.table_open_replay(table, ...bytes)),
    slowest_seek: timings(SEEKS, (i) => calls.table_viewer_seek(table, share(i) * duration)).pop(),
    slowest_step: timings(SEEKS, (i) =>
      calls.table_viewer_seek_move(table, share(i) * moves),
    ).pop(),
  };
}

console.table(MINUTES.map(measure));
