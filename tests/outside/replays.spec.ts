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
  for (const name of NAMES) {
    const { status, rows } = run(["verify", "-"], golden(name));
    const { ok, game, moves, score, time, over, ranked, board } = rows[0];
    expect({ name, status, ok }).toEqual({ name, status: 0, ok: true });
    const bytes = Buffer.from(golden(name));
    const result = core.json(calls.review_open(core.page, bytes));
    expect(result).toMatchObject({ game, moves, score, time, over, ranked });
    const { pointer, duration } = core.json(calls.replay_open(core.page, bytes, 0));
    calls.replay_seek(pointer, duration);
    expect(core.json(calls.board_state(pointer))).toMatchObject({ moves, score, board });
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
  const stored = golden("blocks.save");
  const resume = (text: string) => {
    const tab = new BareCore();
    const head = { request: { game: "blocks" }, owner: "a", updated: 1, moves: 12, score: 0 };
    tab.storage.set("playing.1", JSON.stringify(head)).set("save.1.0", text);
    const { pointer } = tab.json(
      tab.calls.game_open(tab.page, "blocks", "", "", "", "", "", 1, "", false, false, 0),
    );
    return { tab, pointer, state: () => tab.json(tab.calls.board_state(pointer)) };
  };
  const { tab, pointer, state } = resume(stored);
  expect(state().moves).toBe(12);
  tab.calls.game_proceed(pointer, 0);
  tab.calls.board_press(pointer, core.json(calls.catalogue()).buttons.indexOf("drop"), 100);
  const { moves, score, board } = state();
  expect(moves).toBe(13);
  const verified = run(["verify", "-"], tab.calls.board_replay(pointer)).rows[0];
  expect(verified).toMatchObject({ moves, score, board });
  expect(run(["show", "-"], tab.calls.board_practice_text(pointer)).rows[0]).toMatchObject({
    board,
  });

  const pages = [...tab.storage].filter(([key]) => key.startsWith("save.1."));
  const grown = pages.map(([, page]) => page).join("");
  expect(resume(grown).state().moves).toBe(13);
  const cut = resume(grown.slice(0, -1));
  expect([cut.state().moves, cut.tab.notices]).toEqual([12, ["save_cut"]]);
  expect(resume("tsubu save 2\n").tab.notices).toEqual(["newer"]);
});

test("the viewer plays in WebAssembly", () => {
  const replay = golden("cube-position.tsubu");
  const { pointer, marks } = core.json(calls.replay_open(core.page, Buffer.from(replay), 0));
  const state = () => core.json(calls.replay_state(pointer));
  expect(marks[0]).toMatchObject({ kind: "merge", amount: 11 });
  calls.replay_set_speed(pointer, 400);
  calls.replay_toggle(pointer, 1000);
  calls.board_advance(pointer, 1200);
  expect(state()).toMatchObject({ time: 800, playing: true });
  calls.replay_step(pointer, 1);
  expect(state()).toMatchObject({ move: 3, playing: false });
  expect(calls.board_replay(pointer)).toBe(replay);
});

test("an export is read and written whole in WebAssembly", () => {
  const tab = new BareCore();
  const file = golden("everything.export");
  const importing = (text: string) => tab.json(tab.calls.page_import(tab.page, Buffer.from(text)));
  expect(importing(file.slice(0, -9)).error.message).toMatch(/cut/);
  expect(tab.storage.size + tab.history.size).toBe(0);
  expect(importing(file).added.games).toBeGreaterThan(0);
  const entries = (text: string) =>
    text
      .split(/\n(?!\|)/)
      .filter((it) => !it.startsWith("end "))
      .sort();
  expect(entries(tab.json(tab.calls.page_export(tab.page, 0)).text)).toEqual(entries(file));
});

test("the daily challenge turns over at midnight in UTC", () => {
  const tab = new BareCore();
  for (const date of ["2026-12-31", "2026-12-30", "nonsense", "2026-12-01"]) {
    tab.storage.set(`daily.stones.${date}`, "10");
  }
  const at = (time: number) => tab.json(tab.calls.player_daily(tab.page, "stones", time));
  expect(at(NEW_YEAR)).toEqual({
    date: "2027-01-01",
    closes_at: Date.UTC(2027, 0, 2),
    variant: 1,
    result: 0,
    streak: 2,
    longest: 2,
  });
  expect(at(NEW_YEAR + 86_399_999)).toEqual(at(NEW_YEAR));
  expect(at(NEW_YEAR - 1)).toMatchObject({ date: "2026-12-31", result: 10 });
});
