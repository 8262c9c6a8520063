// The command line, as people and scripts use it.
import { spawnSync } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { HANG_MS, json, jsonLines, PROGRAM, refusal, saved, succeed } from "./program";

const ESCAPE = "\u001b";

const STONES = "game: stones\nqueue: RB GY\nboard:\nR.....\nRB....\n";
const BLOCKS = "game: blocks\nqueue: T I O\nhold: S\nboard:\n...X......\nXXX...XXXX\nXXXX.XXXXX\n";
const CUBE = `game: cube\nboard:\n. . .\n. G .\n4 4 4\n${". . .\n".repeat(6)}`;

// The flat list of a 3×3×3 cube that starts with `cells`.
function cubeList(...cells: number[]): number[] {
  return Array.from({ length: 27 }, (_, index) => cells[index] ?? 0);
}

test.describe("help", () => {
  test("--help lists commands that each have their own help", () => {
    const help = succeed(["--help"]);
    for (const command of ["show", "move", "compare", "perft", "sim"]) {
      expect(help).toContain(`\n  ${command} `);
      expect(succeed([command, "--help"])).toContain(`Usage: tsubu ${command} `);
    }
  });

  test("--version names the version", () => {
    expect(succeed(["--version"])).toMatch(/^tsubu \d+\.\d+\.\d+\n$/);
  });

  test("bad usage exits with 2 and says what is wrong", () => {
    const cases: [string, string][] = [
      ["", "Usage:"],
      ["dance", 'unknown command "dance"'],
      ["show", "usage: tsubu show POSITION"],
      ["show - -", "usage: tsubu show POSITION"],
      ["move -", "usage: tsubu move POSITION MOVE..."],
      ["show - --loud", 'unknown option "--loud"'],
      ["show - --depth 1", "show does not take --depth"],
      ["perft -", "needs --depth"],
      ["perft - --depth", "--depth needs a value"],
      ["perft - --depth -1", "--depth needs a whole number"],
      ["perft - --depth 3", "needs a queue of 3"],
      ["sim chess", "the games are stones, blocks, cube"],
      ["sim cube --mode rush", "the modes are classic, hard, party"],
      ["sim cube --size 9x9x9", 'no size "9x9x9"'],
      ["sim cube --games 0", "--games needs a whole number"],
      ["sim cube --seed 18446744073709551616", "--seed needs a whole number"],
      ["sim cube --player nobody", 'unknown player "nobody"'],
    ];
    for (const [line, cause] of cases) {
      expect(refusal(line.split(" ").filter(Boolean), 2, STONES), line).toContain(cause);
    }
  });
});

test.describe("show", () => {
  test("gives the game, mode, board and queue", () => {
    expect(json(["show", "-"], STONES)).toMatchObject({
      game: "stones",
      mode: "standard",
      board: ["R.....", "RB...."],
      queue: ["RB", "GY"],
    });
    expect(json(["show", "-"], BLOCKS)).toMatchObject({
      mode: "marathon",
      queue: ["T", "I", "O"],
      hold: "S",
    });
    expect(json(["show", "-"], CUBE)).toMatchObject({
      mode: "classic",
      board: cubeList(4, 4, 4, 0, -1),
      queue: [],
    });
  });

  test("draws for people, without colour in a pipe", () => {
    const picture = succeed(["show", "-"], STONES);
    expect(picture).toContain(" 1 | R B . . . . |\n     1 2 3 4 5 6\n");
    expect(picture).not.toContain(ESCAPE);
  });

  test("says when the game is over", () => {
    const lost = `game: stones\nboard:\n${"..X...\n".repeat(12)}`;
    expect(succeed(["show", "-"], lost)).toContain("The game is over.");
  });

  test("reads a file as Windows saves it", () => {
    const bytes = Buffer.from(`\ufeff${STONES.replaceAll("\n", "\r\n")}`, "utf16le");
    const file = saved("windows.txt", new Uint8Array(bytes));
    expect(json(["show", file])).toEqual(json(["show", "-"], STONES));
  });
});

test.describe("move", () => {
  test("plays Stones, and steps are those of the last move", () => {
    expect(json(["move", "-", "1u"], STONES)).toMatchObject({
      board: ["BB...."],
      queue: ["GY"],
      score: 30,
      over: false,
      steps: [3],
    });
    expect(json(["move", "-", "1u", "６Ｌ"], STONES)).toMatchObject({
      board: ["BB..YG"],
      queue: [],
      score: 30,
      steps: [],
    });
  });

  test("spawns nothing in the cube", () => {
    const after = json(["move", "-", "x-"], CUBE);
    expect(after).toMatchObject({ board: cubeList(8, 4, 0, -1), score: 8, over: false });
  });

  test("sums up in words, leaving out what did not happen", () => {
    expect(succeed(["move", "-", "1u"], STONES)).toContain(
      "\nscore 30, best chain 1, cleared 3, steps 3\n",
    );
    expect(succeed(["move", "-", "6u"], STONES)).toMatch(/\nscore 0\n$/);
  });

  test("an illegal move exits with 1 and a misspelt one with 2", () => {
    expect(refusal(["move", "-", "1l"], 1, STONES)).toContain("move 1, 1l, is illegal");
    expect(refusal(["move", "-", "1u", "1u", "1u"], 1, STONES)).toContain("the queue is empty");
    expect(refusal(["move", "-", "z-"], 1, CUBE)).toContain("it changes nothing");
    expect(refusal(["move", "-", "7u"], 2, STONES)).toContain("one looks like 3u");
  });
});

test.describe("compare", () => {
  for (const [game, position] of Object.entries({ stones: STONES, blocks: BLOCKS, cube: CUBE })) {
    test(`every row for ${game} is what move then does`, () => {
      const { moves } = json(["compare", "-"], position);
      expect(moves.length).toBeGreaterThan(0);
      for (const { move, legal, score, board } of moves) {
        if (legal) {
          expect(json(["move", "-", move], position)).toMatchObject({ score, board });
        } else {
          refusal(["move", "-", move], 1, position);
        }
      }
    });
  }

  test("has each game's own fields", () => {
    const row = (position: string, name: string) =>
      json(["compare", "-"], position).moves.find(({ move }: { move: string }) => move === name);
    expect(row(STONES, "1u")).toMatchObject({ legal: true, score: 30, steps: [3] });
    expect(row(BLOCKS, "T4d1-spin")).toMatchObject({ lines: 2, spin: "full", hold: false });
    expect(row(BLOCKS, "T4d1-spin").cells.join(" ")).toBe("3,1 4,0 4,1 5,1");
    expect(row(BLOCKS, "hold-S7u3")).toMatchObject({ lines: 0, spin: null, hold: true });
    expect(row(CUBE, "x+")).toMatchObject({ merges: 1, empty: 24, corner_kept: true });
    expect(row(CUBE, "z-")).toMatchObject({ legal: false, merges: 0, empty: 23 });
  });

  test("prints a table, or why there is none", () => {
    expect(succeed(["compare", "-"], STONES)).toMatch(/\nmove +score .*\n1u +30 /);
    expect(succeed(["compare", "-"], "game: blocks\nboard:")).toContain("the queue is empty");
  });
});

test("perft counts sequences without hold", () => {
  const empty = "game: blocks\nqueue: I O L\nhold: T\nboard:";
  expect(json(["perft", "-", "--depth", "3"], empty).nodes).toBe(5266);
  expect(json(["perft", "-", "--depth", "0"], CUBE).nodes).toBe(1);
  expect(succeed(["perft", "-", "--depth=2"], STONES)).toBe("484\n");
});

test.describe("sim", () => {
  const FIELDS = { stones: ["best_chain"], blocks: ["lines", "attack"], cube: ["top_tile", "won"] };

  for (const [game, fields] of Object.entries(FIELDS)) {
    test(`plays ${game} to the end, and game i has seed + i`, () => {
      const games = jsonLines(["sim", game, "--games", "3", "--seed", "7"]);
      expect(games).toMatchObject([7, 8, 9].map((seed) => ({ seed, over: true })));
      expect(Object.keys(games[0])).toEqual(expect.arrayContaining(["moves", "score", ...fields]));
      expect(json(["sim", game, "--seed", "9"])).toEqual(games[2]);
    });
  }

  test("stops at --max-moves", () => {
    const game = json(["sim", "blocks", "--mode", "ultra", "--max-moves", "5"]);
    expect(game).toMatchObject({ moves: 5, over: false });
  });

  test("takes a size in either spelling, and a player", () => {
    const play = (size: string, player: string) =>
      json(["sim", "cube", "--size", size, "--player", player]);
    expect(play("4×4×1", "cycle")).toEqual(play("4x4x1", "cycle"));
    expect(play("4x4x1", "random")).not.toEqual(play("4x4x1", "cycle"));
  });

  test("keeps all 64 bits of a seed", () => {
    const seed = "18446744073709551615";
    expect(succeed(["sim", "stones", "--seed", seed, "--json"])).toContain(`"seed":${seed},`);
  });
});

test.describe("bad input", () => {
  test("is refused as file:line: cause", () => {
    const file = saved("short.txt", "game: stones\nboard:\nR....\n");
    const cause = "the row is too short: it needs 6 cells and has 5\n";
    expect(refusal(["show", file], 2)).toBe(`${file}:3: ${cause}`);
    expect(refusal(["compare", "-", "--json"], 2, "game: go\nboard:")).toMatch(/^-:1: unknown/);
  });

  test("names a file that cannot be read", () => {
    for (const path of [test.info().outputPath("missing.txt"), test.info().outputDir]) {
      expect(refusal(["show", path], 2)).toContain(`${path}: `);
    }
  });

  test("is refused at once when it is endless", () => {
    const endless = openSync("/dev/zero", "r");
    const { status, stderr } = spawnSync(PROGRAM, ["show", "-"], {
      stdio: [endless, "pipe", "pipe"],
      encoding: "utf8",
      timeout: HANG_MS,
    });
    closeSync(endless);
    expect(status).toBe(2);
    expect(stderr).toContain("larger than 64 KiB");
  });

  test("cannot drive the terminal through a message", () => {
    const red = `${ESCAPE}[31m`;
    const messages = [
      refusal(["show", "-"], 2, `game: ${red}\nboard:`),
      refusal(["show", "-"], 2, `game: stones\n${red}: 1\nboard:`),
      refusal(["show", "-"], 2, `game: cube\nboard:\n${red}`),
      refusal(["show", red], 2),
      refusal(["move", "-", red], 2, STONES),
      refusal([red], 2),
      refusal([`--${red}`], 2),
      refusal(["sim", "cube", "--mode", red], 2),
      refusal(["sim", "cube", "--seed", red], 2),
    ];
    for (const message of messages) {
      expect(message).toContain("<U+001B>");
      expect(message).not.toContain(ESCAPE);
    }
  });
});
