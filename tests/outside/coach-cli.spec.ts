// hint, review, bench and the coach's own games, from the command line and in WebAssembly.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { BareCore } from "../../scripts/bare-core";
import { json, jsonLines, PROGRAM, refusal, succeed } from "./program";

const POSITIONS = {
  stones: "game: stones\nmode: classic\nqueue: RG BB YR\nboard:\n.B....\nBRR...\nBYYG..\n",
  blocks: `game: blocks\nqueue: I T S O\nboard:\n${"XXXXXXXXX.\n".repeat(4)}`,
  cube: "game: cube\nsize: 4x4x1\nboard:\n2 . . .\n4 2 . .\n16 8 4 .\n256 64 32 32\n",
};

function golden(name: string): string {
  return fileURLToPath(new URL(`../replays/${name}.tsubu`, import.meta.url));
}

for (const [game, position] of Object.entries(POSITIONS)) {
  test(`hint ranks every move of ${game}, with a line that plays and a sentence`, () => {
    const { moves } = json(["hint", "-"], position);
    const legal = json(["compare", "-"], position).moves.filter((row) => row.legal);
    const names = (rows) => rows.map(({ move }) => move).sort();
    expect(names(moves)).toEqual(names(legal));
    const values = moves.map(({ value }) => value);
    expect(values).toEqual([...values].sort((a, b) => b - a));
    for (const { move, line, why, reasons } of moves) {
      expect(line[0]).toBe(move);
      expect(why).toMatch(/^[A-Z0-9][^{}]*\.$/);
      expect(reasons[0].code).toMatch(new RegExp(`^${game}\\.`));
    }
    succeed(["move", "-", ...moves[0].line], position);
    expect(succeed(["hint", "-"], position)).toContain(`Planned line: ${moves[0].line.join(" ")}`);
  });

  test(`WebAssembly gives the same hint in ${game}`, () => {
    const core = new BareCore();
    const { pointer, hints } = core.json(
      core.calls.exercise_pasted(core.page, new TextEncoder().encode(position), "1", -1, 0),
    );
    core.calls.arena_set_ranked(pointer, true);
    core.search();
    const { idea, moves } = json(["hint", "-", "--effort", "normal"], position);
    expect(core.json(core.calls.hints_advice(hints))).toEqual({
      idea,
      moves: moves.map(({ move, value, line, reasons }) => ({
        move,
        value,
        line,
        reasons: reasons.slice(0, 2),
      })),
    });
  });

  test(`threads change nothing in the coach's games of ${game}`, () => {
    const play = (threads: string) =>
      succeed(
        `sim ${game} --player coach --effort fast --games 5 --max-moves 12 --threads ${threads}`.split(
          " ",
        ),
      );
    expect(play("4")).toBe(play("1"));
  });
}

test("more effort searches more", () => {
  const nodes = ["fast", "normal", "deep"].map(
    (effort) => json(["hint", "-", "--effort", effort], POSITIONS.stones).nodes,
  );
  expect(nodes[1]).toBeGreaterThan(nodes[0]);
  expect(nodes[2]).toBeGreaterThan(nodes[1]);
});

test("a hint meets a puzzle's goal, and says so when there is no move", () => {
  const puzzle =
    "game: stones\nqueue: RG BB\ngoal: chain 2\nmoves: 1\nboard:\n.B....\nBRR...\nBYY...\n";
  const [best] = json(["hint", "-"], puzzle).moves;
  expect(best.why).toBe("Reaches the goal.");
  expect(json(["move", "-", best.move], puzzle).steps).toHaveLength(2);
  expect(json(["hint", "-"], "game: stones\nboard:\n").moves).toEqual([]);
  expect(succeed(["hint", "-"], "game: stones\nboard:\n")).toContain("the queue is empty");
});

for (const name of ["stones-unfinished", "blocks-unfinished", "cube-unfinished"]) {
  test(`review grades each move of ${name}, and WebAssembly agrees`, () => {
    const review = json(["review", golden(name)]);
    expect(review.moves).toHaveLength(json(["verify", golden(name)]).moves);
    expect(succeed(["review", golden(name)])).toContain(`Accuracy ${review.accuracy}:`);
    const core = new BareCore();
    const { pointer } = core.json(core.calls.review_open(core.page, readFileSync(golden(name))));
    core.search();
    for (const { why, ...native } of review.moves) {
      expect(native.grade).toMatch(/^(best|good|inaccuracy|mistake|blunder)$/);
      expect(why === null).toBe(native.sound);
      expect(core.json(core.calls.review_move(pointer, native.number))).toMatchObject(native);
    }
    expect(review).toMatchObject(core.json(core.calls.review_progress(pointer)).totals);
  });
}

test("review refuses what verify refuses", () => {
  const replay = readFileSync(golden("cube-unfinished"), "utf8");
  expect(refusal(["review", "-"], 1, replay.slice(0, -30))).toContain("cut short");
  expect(refusal(["review", "-"], 2, POSITIONS.cube)).toContain("replay");
  expect(refusal(["review", "-", "--effort", "huge"], 2, replay)).toContain("fast, normal, deep");
});

test("many short games come back in order, and sum up as they should", () => {
  const args = ["sim", "cube", "--size", "4x4x1", "--games", "501", "--threads", "3"];
  const games = jsonLines(args);
  expect(games.map(({ seed }) => seed)).toEqual(games.map((_, index) => index + 1));
  const scores = games.map(({ score }) => score).sort((a, b) => a - b);
  const text = succeed(args);
  const quartiles = [0, 125, 250, 375, 500].map((index) => scores[index]);
  expect(text).toMatch(new RegExp(`\\nscore +${quartiles.join(" +")}\\n`));
  const with64 = games.filter(({ top_tile }) => top_tile === 64).length;
  expect(text).toMatch(new RegExp(`\\n +64 +${with64} #+\\n`));
});

test("--until-won stops at the goal", () => {
  const args = "sim cube --mode party --player coach --effort fast --until-won".split(" ");
  expect(json(args)).toMatchObject({ won: true, over: false, top_tile: 1024 });
});

test("bench measures each workload", () => {
  test.slow();
  const { stdout } = spawnSync(PROGRAM, ["bench", "--json"], { encoding: "utf8" });
  const lines = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const names = lines.filter(({ per_second }) => per_second > 0).map(({ name }) => name);
  expect(names).toEqual(
    expect.arrayContaining([
      "stones.resolve.longest",
      "cube.slide.flat",
      "cube.slide.3",
      "cube.slide.4",
    ]),
  );
  const env = { ...process.env, TSUBU_CPU: "z80" };
  expect(spawnSync(PROGRAM, ["bench"], { env, encoding: "utf8" }).stderr).toContain("portable");
});
