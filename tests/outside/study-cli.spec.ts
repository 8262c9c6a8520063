// What the community shares, on the command line. tetris-fumen is the other reader and writer.
import { spawnSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { decoder, encoder, Field } from "tetris-fumen";
import { json, jsonLines, PROGRAM, refusal, saved, succeed } from "./program";

const PUZZLE = "https://ishikawapuyo.net/simu/pn.html?3r0p90_A1__";
const PON2 = "https://24ik.github.io/pon2/stable/studio/?mode=0&field=0_";

function rowsOf(field: Field): string[] {
  const rows = field.str({ garbage: false }).replaceAll("_", ".");
  return rows === "" ? [] : rows.split("\n");
}

function randomPages(seed: number) {
  let state = seed;
  const below = (count: number): number => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
  const row = () => `${Array.from({ length: 9 }, () => "_XXITOSZJL"[below(10)]).join("")}_`;
  return Array.from({ length: 2 + below(6) }, (_, page) => ({
    field: page === 0 || below(3) === 0 ? Field.create(row() + row(), row()) : undefined,
    operation: {
      type: "IOTSZJL"[below(7)] as "I",
      rotation: ["spawn", "right", "reverse", "left"][below(4)] as "spawn",
      x: 2 + below(6),
      y: 3 + 4 * (page % 4),
    },
    comment: ["", "同じ形", "50% <b>", "🙂"][below(4)],
    flags: { lock: page % 4 < 3 && below(4) > 0, rise: below(5) === 0, mirror: below(5) === 0 },
  }));
}

function shown(link: string, page = 1) {
  const args = ["show", link, "--page", String(page), "--json"];
  return JSON.parse(spawnSync(PROGRAM, args, { encoding: "utf8" }).stdout);
}

test("every page of a fumen has the board that tetris-fumen reads, and is written back so", () => {
  for (let seed = 1; seed <= 25; seed++) {
    const fumen = encoder.encode(randomPages(seed));
    const pages = decoder.decode(fumen);
    for (const { index, field } of pages) {
      expect(shown(fumen, index + 1)).toMatchObject({ pages: pages.length, board: rowsOf(field) });
    }
    const again = spawnSync(PROGRAM, ["link", fumen], { encoding: "utf8" }).stdout.trim();
    const essence = ({ field, comment }: (typeof pages)[0]) => [rowsOf(field), comment];
    expect(decoder.decode(again).map(essence)).toEqual(pages.map(essence));
  }
});

test("a line of moves is written as a fumen of as many pages, and is reviewed", () => {
  const start = saved("start.txt", "game: blocks\nqueue: O I T\nboard:\nXXXX......");
  const fumen = succeed(["link", start, "O5u1", "I7u1"]).trim();
  const pages = decoder.decode(fumen);
  expect(pages.map(({ operation }) => operation?.type)).toEqual(["O", "I", undefined]);
  expect(rowsOf(pages[2].field)).toEqual(["....OO...."]);
  expect(succeed(["review", fumen])).toMatch(/O5u1[\s\S]*I7u1[\s\S]*Accuracy/);
});

test("a fumen of 3,840 pages opens whole, and one that is cut says where", () => {
  const pages = Array.from({ length: 3840 }, (_, page) => ({ comment: `page ${page + 1}` }));
  const fumen = encoder.encode(pages);
  expect(json(["show", "-", "--page", "3840"], fumen)).toMatchObject({ pages: 3840, notes: [] });
  const cut = spawnSync(PROGRAM, ["show", "-"], { input: fumen.slice(0, 100), encoding: "utf8" });
  expect(cut.stderr).toMatch(/cut off or damaged after page \d/);
});

test("an old fumen, and a quiz with words after it, are read", () => {
  expect(json(["show", "v110@neD3vbA4G"]).board).toEqual(["XXXX......"]);
  const quiz = encoder.encode([{ comment: "#Q=[S](T)IOL;good luck" }]);
  expect(json(["show", quiz])).toMatchObject({ hold: "S", queue: ["T", "I", "O", "L"] });
});

test("a chain puzzle keeps its goal, from either site", () => {
  expect(json(["solve", `${PUZZLE}u02`]).moves).toEqual(["5u"]);
  expect(spawnSync(PROGRAM, ["solve", `${PUZZLE}u01`]).status).toBe(1);
  expect(json(["solve", `${PUZZLE}v01`]).solved).toBe(true);
  expect(succeed(["link", `${PUZZLE}u02`]).trim()).toBe(`${PUZZLE}u02`);
  const pon2 = `${PON2}bbb..brrr..&steps=ry&goal=0_0_2_0_`;
  expect(succeed(["show", pon2])).toBe(succeed(["show", `${PUZZLE}u02`]));
  expect(refusal(["show", `${PON2}h.....&steps=ry`], 2)).toContain("hard blocks");
});

test("a game of Stones comes back from its record, and is reviewed", () => {
  const start = saved("start.txt", "game: stones\nmode: classic\nqueue: RB GY RR\nboard:");
  const record = succeed(["link", start, "1u", "2r"]).trim();
  expect(shown(record, 3)).toMatchObject({ pages: 3, board: ["B.....", "RGY..."], queue: ["RR"] });
  expect(succeed(["review", record])).toMatch(/1u[\s\S]*2r[\s\S]*Accuracy/);
});

test("a 2048 board is read however it is written", () => {
  const tile = (x: number, y: number, value: number) => ({ position: { x, y }, value });
  const cells = [
    [null, null, null, null],
    [null, null, null, tile(1, 3, 2)],
    [null, tile(2, 1, 2), tile(2, 2, 4), tile(2, 3, 4)],
    [null, null, tile(3, 2, 2), tile(3, 3, 8)],
  ];
  for (const text of [
    "0000001000210123",
    "[0,0,0,0,0,0,2,0,0,0,4,2,0,2,4,8]",
    "x x x x\r\nx x 2 x\r\nx x 4 2\r\nx 2 4 8\r\n",
    "| | | | |\n| | |2| |\n| | |4|2|\n| |2|4|8|",
    JSON.stringify({ grid: { size: 4, cells }, score: 0 }),
  ]) {
    expect(json(["show", "-"], text).board).toEqual([
      0, 2, 4, 8, 0, 0, 4, 2, 0, 0, 2, 0, 0, 0, 0, 0,
    ]);
  }
  expect(refusal(["show", "-"], 2, "0 0 0 0\n0 0 2\n0 0 4 2\n0 2 4 8")).toContain("row 2");
});

test("all solutions are listed, and each of them solves the puzzle", () => {
  const lines = succeed(["solve", `${PUZZLE}u02`, "--all"]).split("\n");
  const moves = json(["compare", `${PUZZLE}u02`]).moves.filter(({ chain }) => chain === 2);
  expect(lines.slice(0, -2).sort()).toEqual(moves.map(({ move }) => move).sort());
  expect(jsonLines(["move", `${PUZZLE}u02`, lines[0]]).at(-1).solved).toBe(true);
});

test("a four-line perfect clear is settled within the budget", () => {
  const input = "game: blocks\nqueue: IILOZSOIZST\ngoal: perfect clear\nmoves: 10\nboard:";
  const { stdout } = spawnSync(PROGRAM, ["solve", "-", "--json"], { input, encoding: "utf8" });
  expect(JSON.parse(stdout).result).toBe("no_solution");
});

// The figures are those that solution-finder's manual and tests give for these set-ups.
test("the chance of a perfect clear is solution-finder's", () => {
  for (const [rows, pieces, cleared, deals] of [
    ["XX_____XXX XX______XX XX____XXXX XX_____XXX", 6, 3462, 5040],
    ["XXX______X XX_______X XXXX_____X XXX______X", 7, 4282, 5040],
  ] as const) {
    const chance = json(["chance", "-", "--pieces", String(pieces)], rows.replaceAll(" ", "\n"));
    expect(chance).toMatchObject({ cleared, deals, tried: deals, lines: 4 });
  }
});
