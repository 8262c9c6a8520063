// `tsubu solve` and `tsubu lessons`, as people and scripts use them.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const STAIRS = "game: stones\nqueue: GB YR\nboard:\n.RBG..\n.RBG..\n";

function run(words: string, input = "", env: Record<string, string> = {}) {
  return spawnSync(`${ROOT}build/tsubu`, words.split(" "), { input, env, encoding: "utf8" });
}

function listedLessons() {
  const lines = run("lessons --json").stdout.trimEnd().split("\n");
  return lines.map((line) => JSON.parse(line));
}

test.describe("solve", () => {
  const answers = [
    { goal: "chain 3", options: "", status: 0, result: "solved", words: "Solved in 2 moves: 3l" },
    { goal: "chain 4", options: "", status: 1, result: "no_solution", words: "No solution" },
    { goal: "chain 3", options: " --nodes 5", status: 1, result: "limit", words: "Search limit" },
  ];
  for (const { goal, options, status, result, words } of answers) {
    test(`answers ${result}`, () => {
      const puzzle = `goal: ${goal}\n${STAIRS}`;
      expect(run(`solve -${options}`, puzzle)).toMatchObject({
        status,
        stdout: expect.stringContaining(words),
      });
      const answer = JSON.parse(run(`solve - --json${options}`, puzzle).stdout);
      expect(answer).toMatchObject({ solved: status === 0, result });
      expect(answer.moves).toHaveLength(status === 0 ? 2 : 0);
    });
  }

  test("refuses a position without a goal, a bad goal and a bad budget", () => {
    const cases: [string, string, string][] = [
      ["solve -", STAIRS, '-:1: the position has no "goal:" line'],
      ["solve -", `\ngoal: tile 8\n${STAIRS}`, '-:2: unknown goal "tile 8"'],
      ["solve - --nodes 0", `goal: chain 3\n${STAIRS}`, "--nodes needs a whole number"],
    ];
    for (const [words, input, cause] of cases) {
      expect(run(words, input)).toMatchObject({
        status: 2,
        stdout: "",
        stderr: expect.stringContaining(cause),
      });
    }
  });

  test("show prints the goal", () => {
    const puzzle = `goal: chain 3\nmoves: 2\n${STAIRS}`;
    expect(run("show -", puzzle).stdout).toContain("goal: chain 3\nmoves: 2\n");
    expect(JSON.parse(run("show - --json", puzzle).stdout)).toMatchObject({
      goal: [{ name: "chain", amount: 3 }],
      move_limit: 2,
    });
  });
});

test.describe("lessons", () => {
  test("are the files of lessons/, in order, with their prose unchanged", () => {
    const expected = ["blocks", "cube", "stones"].flatMap((game) =>
      readdirSync(`${ROOT}lessons/${game}`).map((name) => {
        const source = readFileSync(`${ROOT}lessons/${game}/${name}`, "utf8");
        const prose = [...source.matchAll(/^((?:title|text|hint)(?:-ja)?): (.*)$/gm)];
        return {
          id: `${game}/${name.slice("00-".length, -".txt".length)}`,
          game,
          position: expect.not.stringContaining("title"),
          ...Object.fromEntries(prose.map(([, key, value]) => [key?.replace("-", "_"), value])),
        };
      }),
    );
    expect(listedLessons()).toEqual(expected);
  });

  test("each is solved by the moves that solve prints", () => {
    for (const { id, position } of listedLessons()) {
      const { moves } = JSON.parse(run("solve - --json", position).stdout);
      const played = run(`move - ${moves.join(" ")} --json`, position);
      expect(JSON.parse(played.stdout), id).toMatchObject({ solved: true, over: false });
    }
  });

  test("titles follow the locale", () => {
    const [{ title, title_ja }] = listedLessons();
    const japanese = { LANG: "ja_JP.UTF-8" };
    expect(run("lessons").stdout).toContain(title);
    expect(run("lessons", "", japanese).stdout).toContain(title_ja);
    expect(run("lessons", "", { ...japanese, LC_ALL: "C" }).stdout).toContain(title);
  });

  test("one lesson prints as a position", () => {
    const { stdout } = run("lessons cube/wall-first");
    expect(run("solve -", stdout).stdout).toContain("x+");
    expect(run("lessons cube/nothing")).toMatchObject({ status: 2, stdout: "" });
  });
});
