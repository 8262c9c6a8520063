// Replays, saves and exports, natively and in WebAssembly. The files in tests/replays were written
// by earlier versions and must be read by every later one: add to them, and never rewrite one.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { BareCore } from "../../scripts/bare-core";

const PROGRAM = fileURLToPath(new URL("../../build/tsubu", import.meta.url));
const GOLDEN = new URL("../replays/", import.meta.url);
const NAMES = readdirSync(GOLDEN).filter((name) => name.endsWith(".tsubu"));
const NEW_YEAR = Date.UTC(2027, 0, 1);

const core = new BareCore();
const { calls } = core;

function golden(name: string): string {
  return readFileSync(new URL(name, GOLDEN), "utf8");
}

function run(args: string[], input = "") {
  const { status, stdout, stderr } = spawnSync(PROGRAM, [...args, "--json"], { input });
  const lines = String(stdout).split("\n").slice(0, -1);
  return { status, rows: lines.map((line) => JSON.parse(line)), stderr: String(stderr) };
}

test("every golden replay gives the same game natively and in WebAssembly", () => {
  const table = calls.table_new();
  for (const name of NAMES) {
    const { status, rows } = run(["verify", "-"], golden(name));
    const { ok, game, moves, score, time, over, ranked, board } = rows[0];
    expect({ name, status, ok }).toEqual({ name, status: 0, ok: true });
    const opened = core.json(calls.table_open_replay(table, ...core.bytes(golden(name))));
    expect(opened).toMatchObject({ game, moves, score, time, over, ranked });
    calls.table_viewer_seek(table, opened.duration);
    expect(core.json(calls.table_state(table))).toMatchObject({ moves, score, board });
  }
});

test("there are golden replays of a player and of a bot in every variant", () => {
  const { games } = core.json(calls.catalogue());
  for (const game of Object.keys(games)) {
    for (const { size, mode } of games[game].variants) {
      const name = [game, size, mode].filter(Boolean).join("-");
      expect(NAMES).toEqual(expect.arrayContaining([`${name}.tsubu`, `${name}-bot.tsubu`]));
    }
  }
});

test("sim records games that verify", () => {
  for (const game of ["stones", "blocks", "cube"]) {
    const folder = test.info().outputPath(game, "made for it");
    const { rows } = run(["sim", game, "--games", "2", "--seed", "7", "--record", folder]);
    expect(readdirSync(folder)).toEqual(["7.tsubu", "8.tsubu"]);
    for (const { seed, moves, score } of rows) {
      const verified = run(["verify", `${folder}/${seed}.tsubu`]).rows[0];
      expect(verified).toMatchObject({ ok: true, game, moves, score, ranked: false });
    }
  }
  expect(run(["sim", "cube", "--record", `${PROGRAM}/below-a-file`]).status).toBe(2);
});

test("verify says no to a damaged replay, and calls anything else bad input", () => {
  const replay = golden("blocks-unfinished.tsubu");
  const altered = run(["verify", "-"], replay.replace("65R 63r", "65R 64r"));
  expect(altered.status).toBe(1);
  expect(altered.rows[0]).toMatchObject({ ok: false, game: "blocks", line: 10, move: 4 });
  expect(altered.stderr).toMatch(/^-:10: .*damaged or altered/);
  expect(run(["verify", "-"], replay.slice(0, -9)).rows[0]).toMatchObject({ fault: "cut" });
  for (const other of ["", "game: cube\n", replay.replace("replay 1", "replay 2")]) {
    expect(run(["verify", "-"], other)).toMatchObject({ status: 2, rows: [] });
  }
  expect(run(["verify", "no such file"]).status).toBe(2);
  expect(run(["verify", "/dev/zero"]).stderr).toContain("larger than 16 MiB");
});

test("a save goes on in WebAssembly, and its replay verifies natively", () => {
  const table = calls.table_new();
  const resume = (text: string) =>
    core.json(calls.table_resume_save(table, ...core.bytes(text), 0));
  const stored = golden("blocks.save");
  expect(resume(stored)).toMatchObject({ game: "blocks", seed: "77", moves: 12, cut: false });
  calls.table_resume(table, 0);
  calls.table_press(table, core.json(calls.catalogue()).buttons.indexOf("drop"), 100);
  const { text, first } = core.json(calls.table_save_chunk(table, 0));
  expect(first).toBe(false);
  expect(resume("tsubu save 2\n")).toMatchObject({ fault: "newer" });
  const { moves, score, board } = core.json(calls.table_state(table));
  expect(moves).toBe(13);
  const replay = core.text(calls.table_replay(table));
  expect(run(["verify", "-"], replay).rows[0]).toMatchObject({ moves, score, board });
  expect(run(["show", "-"], core.text(calls.table_practice_text(table))).rows[0]).toMatchObject({
    board,
  });
  expect(resume(stored + text)).toMatchObject({ moves });
  expect(resume(stored + text.slice(0, -1))).toMatchObject({ moves: 12, cut: true });
  expect(core.json(calls.table_save_chunk(table, 0)).first).toBe(true);
});

test("table_advance plays a viewer", () => {
  const table = calls.table_new();
  const replay = golden("cube-position.tsubu");
  const { marks } = core.json(calls.table_open_replay(table, ...core.bytes(replay)));
  expect(marks[0]).toMatchObject({ kind: "merge", amount: 11 });
  calls.table_viewer_set_speed(table, 4);
  calls.table_viewer_play(table, 1000);
  calls.table_advance(table, 1200);
  expect(calls.table_viewer_time(table)).toBe(800);
  expect(calls.table_viewer_playing(table)).toBe(1);
  calls.table_viewer_pause(table);
  calls.table_viewer_seek_move(table, calls.table_viewer_move(table) + 1);
  expect([calls.table_viewer_move(table), calls.table_viewer_playing(table)]).toEqual([3, 0]);
  expect(core.text(calls.table_replay(table))).toBe(replay);
});

test("an export is built and read back", () => {
  const file = calls.export_new();
  const [blocks, none, date] = [core.string("blocks"), core.string(""), core.string("2027-01-01")];
  const replay = golden("blocks-ultra.tsubu");
  const add = (pointer: number) => expect(core.json(pointer)).toEqual({});
  add(calls.export_add_best(file, blocks, none, core.string("sprint"), 61_000));
  add(calls.export_add_setting(file, core.string("theme"), core.string('"夜"')));
  add(calls.export_add_lesson(file, core.string("stairs")));
  add(calls.export_add_daily(file, blocks, date, 900));
  add(calls.export_add_history(file, NEW_YEAR, date, core.string(replay)));
  expect(core.json(calls.export_add_history(file, 0, none, blocks)).fault).toBe("unreadable");
  const text = core.text(calls.export_finish(file));
  expect(core.json(calls.import_read(...core.bytes(text)))).toMatchObject({
    bests: [{ game: "blocks", size: null, mode: "sprint", value: 61_000 }],
    settings: [{ name: "theme", value: '"夜"' }],
    lessons: ["stairs"],
    dailies: [{ game: "blocks", mode: "ultra", date: "2027-01-01", value: 900 }],
    history: [{ played_at: NEW_YEAR, date: "2027-01-01", time: 120_000, replay }],
  });
  expect(core.json(calls.import_read(...core.bytes(text.slice(0, -9)))).fault).toBe("cut");
  expect(calls.better_record(blocks, 1, 61_000, 59_000)).toBe(59_000);
});

test("the daily challenge turns over at midnight in UTC", () => {
  const at = (time: number) => core.json(calls.daily_challenge(core.string("stones"), time));
  expect(at(NEW_YEAR)).toMatchObject({ date: "2027-01-01", mode: "rush" });
  expect(at(NEW_YEAR + 86_399_999)).toEqual(at(NEW_YEAR));
  expect(at(NEW_YEAR - 1).seed).not.toBe(at(NEW_YEAR).seed);
  const dates = core.string("2026-12-31 2026-12-30 nonsense 2026-12-01");
  expect(core.json(calls.daily_streak_of(dates, NEW_YEAR))).toEqual({ current: 2, longest: 2 });
});
