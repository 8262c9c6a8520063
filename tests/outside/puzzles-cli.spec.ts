// `tsubu puzzles`, checked with the other commands.
import { expect, test } from "@playwright/test";
import { json, jsonLines, refusal, succeed } from "./program";

for (const game of ["stones", "blocks", "cube"]) {
  test(`puzzles of ${game} are solved by their solutions, and follow from the seed`, () => {
    const args = ["puzzles", game, "--count", "3", "--seed", "7", "--rating", "800"];
    const puzzles = jsonLines(args);
    expect(jsonLines(args)).toEqual(puzzles);
    expect(new Set(puzzles.map(({ position }) => position)).size).toBe(3);
    for (const { position, solution, rating, themes } of puzzles) {
      expect(json(["solve", "-"], position).moves).toHaveLength(solution.length);
      succeed(["move", "-", ...solution], position);
      expect(Math.abs(rating - 800)).toBeLessThan(400);
      expect(themes.length).toBeGreaterThan(0);
    }
    expect(json(["solve", "-"], succeed(["puzzles", game])).solved).toBe(true);
  });
}

test("a theme is taken as people write it, and a wrong one is refused", () => {
  expect(json(["puzzles", "blocks", "--theme", "T-spin double"]).themes).toContain("t-spin-double");
  expect(refusal(["puzzles", "cube", "--theme", "tail"], 2)).toContain("two-step-merge");
  expect(refusal(["puzzles", "cube", "--count", "0"], 2)).toContain("--count");
  expect(refusal(["play", "cube", "--rush", "--daily"], 2)).toContain("--daily");
});

test("a replay is mined for what its player went past", () => {
  const replay = "tests/cases/flat-lost-at-256.tsubu";
  expect(json(["puzzles", "cube", "--replay", replay, "--rating", "800"]).move).toBeGreaterThan(0);
  expect(refusal(["puzzles", "stones", "--replay", replay], 2)).toContain("no game of stones");
});
