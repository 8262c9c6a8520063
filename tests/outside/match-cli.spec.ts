// Matches on the command line: between rivals, with outside bots, and their files.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { HANG_MS, json, PROGRAM, refusal, saved, succeed } from "./program";

const OWN_BOT = `tbp:'${PROGRAM}' tbp --effort fast`;
const WEAKEST = ["--left", "level:1", "--right", "level:2"];

/** With --json the win rate goes to standard error. */
function match(args: string[]) {
  const { status, stdout, stderr } = spawnSync(PROGRAM, ["match", ...args, "--json"], {
    encoding: "utf8",
    timeout: HANG_MS,
  });
  expect(status, stderr).toBe(0);
  const lines = stdout.trim().split("\n");
  return { rounds: lines.map((line) => JSON.parse(line)), stderr };
}

for (const game of ["stones", "blocks"]) {
  test(`rounds of ${game} are the same on any threads, and their files verify`, () => {
    const folder = test.info().outputPath("rounds");
    const series = [game, ...WEAKEST, "--rounds", "2", "--seed", "7"];
    const { rounds, stderr } = match([...series, "--threads", "2", "--record", folder]);
    expect(rounds.map(({ seed }) => seed)).toEqual([7, 8]);
    expect(match([...series, "--threads", "1"]).rounds).toEqual(rounds);
    expect(stderr).toMatch(/win rate is [\d.]+% \(95% interval [\d.]+ to [\d.]+\)/);
    expect(json(["verify", `${folder}/8.tsubu`])).toMatchObject({ ok: true, game, ...rounds[1] });
    const whole = readFileSync(`${folder}/7.tsubu`, "utf8");
    expect(refusal(["verify", saved("cut", whole.slice(0, -30))], 1)).toContain("cut");
  });
}

test("a match that was played online opens with its names", () => {
  expect(json(["verify", "tests/replays/matches/blocks-online.tsubu"])).toMatchObject({
    winner: "left",
    left: { name: "Aoi 100%" },
    right: { name: "蓮" },
  });
});

test("either side of a match is reviewed", () => {
  const folder = test.info().outputPath("rounds");
  const [round] = match(["stones", ...WEAKEST, "--record", folder]).rounds;
  const review = ["review", `${folder}/1.tsubu`, "--effort", "fast"];
  expect(json([...review, "--side", "right"]).moves).toHaveLength(round.right.moves);
  expect(refusal([...review, "--round", "2"], 2)).toContain("from 1 to 1");
  expect(refusal([...review, "--side", "top"], 2)).toContain("left, right");
});

test("tsubu tbp plays through the program's own client", () => {
  const [round] = match(["blocks", "--left", OWN_BOT, "--right", "level:1", "--think", "0"]).rounds;
  expect(round).toMatchObject({ winner: "left" });
  expect(round.left_move_info.nodes).toBeGreaterThan(0);
  expect(round).not.toHaveProperty("forfeit");
  const solo = ["sim", "blocks", "--max-moves", "20", "--think", "0", "--player", OWN_BOT];
  expect(json(solo)).toMatchObject({ moves: 20, over: false });
});

test("a bot that fails forfeits the round, with the cause", () => {
  const { rounds, stderr } = match(["blocks", "--left", "tbp:exit 3", "--right", "level:1"]);
  expect(rounds).toMatchObject([{ winner: "right", forfeit: "the bot ended, with exit status 3" }]);
  expect(stderr).toContain("seed 1: left forfeits: the bot ended");
});

test("a match that cannot be played is refused with the cause", () => {
  for (const [line, cause] of Object.entries({
    "cube --left level:1 --right level:1": "a game for one",
    "blocks --left level:1": "--right needs a player",
    "blocks --left level:0 --right level:1": "--left needs a player",
    "stones --left tbp:bot --right level:1": "plays only blocks",
    "stones --left level:1 --right level:1 --pace 0": "--pace needs pieces a second",
  })) {
    expect(refusal(["match", ...line.split(" ")], 2), line).toContain(cause);
  }
  expect(succeed(["match", "--help"])).toContain("tbp:COMMAND");
});
