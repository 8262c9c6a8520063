// The coach in the page: hints, its own play, and the compare table's ranking.
import type { Locator } from "@playwright/test";
import { expect, fromPosition, type Player, SETTLE_MS, test } from "./page";
import { json } from "./program";

const WELL = fromPosition("blocks", "queue: I T S O Z", "XXXXXXXXX. ".repeat(4));
const HELD_I = fromPosition("blocks", "queue: S T O Z L;hold: I", "XXXXXXXXX. ".repeat(12));

const strip = (player: Player): Locator => player.page.locator(".coach-strip");

function namedMoves(player: Player): Promise<(string | undefined)[]> {
  return player.page
    .locator("[data-move]")
    .evaluateAll((names) => names.map(({ dataset }) => dataset.move));
}

function textOf(route: string): string {
  return new URLSearchParams(route.split("?")[1]).get("position") ?? "";
}

async function awaitDeepest(player: Player): Promise<void> {
  await expect(player.page.locator(".coach-strip:not(.searching)")).toBeVisible();
}

/** Lets time pass until the coach has made so many moves. */
async function watchUntil(player: Player, moves: number): Promise<void> {
  await expect(async () => {
    await player.skipTimers(200);
    await player.wait(200);
    expect((await player.state()).moves).toBeGreaterThanOrEqual(moves);
  }).toPass({ intervals: [10] });
}

/** Lets the coach's threads finish what they have been asked, and the page act on their answers. */
async function giveCoachTime(player: Player, duration: number): Promise<void> {
  await Promise.allSettled(player.page.workers().map((worker) => worker.evaluate(() => {})));
  await player.skipTimers(duration);
}

function stored(player: Player, prefix: string): Promise<string[]> {
  return player.page.evaluate(
    (start) => Object.keys(localStorage).filter((key) => key.startsWith(start)),
    `tsubu.${prefix}`,
  );
}

test.beforeEach(({ player }) => player.withoutWebgl());

test("a hint comes in stages, stops the clock, and is the command line's", async ({ player }) => {
  const [best] = json(["hint", "-", "--effort", "deep"], textOf(WELL)).moves;
  await player.start(WELL);
  const before = await player.state();
  await player.press("h");
  await awaitDeepest(player);
  expect(await namedMoves(player)).toEqual([]);
  await player.button("Show the move").click();
  await expect(strip(player)).toContainText(`I at 10 ${best.why.split(".")[0]}`);
  await player.press("h");
  await expect.poll(() => namedMoves(player)).toEqual(best.line);
  await player.press("h", "Escape", "Escape");
  await player.wait(30 * SETTLE_MS, SETTLE_MS);
  expect(await player.state()).toEqual(before);
  await player.press("ArrowLeft");
  await expect(player.page.locator(".plan-line button").first()).toHaveAttribute(
    "aria-pressed",
    "true",
  );
  await player.press("Space");
  await expect(strip(player)).toContainText("nothing since counts for a record");
});

test("putting a hint away lets the clock run again", async ({ player }) => {
  await player.start(WELL);
  const { piece } = await player.state();
  await player.press("h");
  await expect(strip(player)).toContainText("The clock waits");
  await player.button("Put the hint away").click();
  await player.wait(2 * SETTLE_MS);
  expect((await player.state()).piece).not.toEqual(piece);
});

/** Has the thread that gets the page's next question fail. */
function failNextQuestion(player: Player): Promise<void> {
  return player.page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function () {
      Worker.prototype.postMessage = postMessage;
      queueMicrotask(() => this.dispatchEvent(new ErrorEvent("error")));
    };
  });
}

test("a hint can be asked for again after the coach has failed", async ({ player }) => {
  await player.start(HELD_I);
  await failNextQuestion(player);
  await player.press("h");
  await expect(player.page.getByText("The coach could not finish")).toBeVisible();
  await player.press("h", "h");
  await expect(strip(player).locator(".move-name")).toHaveAttribute("data-move", "hold-I10r1");
});

test("the advised ghost is where the move lands", async ({ player }) => {
  const route = fromPosition("stones", "queue: RY GG", ".B.... .R...Y BRG.GY BYYGRB");
  await player.open(route.replace("stones?", "practice?"));
  await player.press("h", "h");
  await awaitDeepest(player);
  await player.wait(0);
  const [best] = json(["hint", "-", "--effort", "deep"], textOf(route)).moves;
  const columns = await player.page
    .locator(".stone.advised")
    .evaluateAll((stones) => stones.map((stone) => Number(stone.style.gridColumnStart)));
  const pivot = Number(best.move[0]);
  expect(columns).toEqual([pivot, pivot + ({ r: 1, l: -1 }[best.move[1]] ?? 0)]);
});

test("the compare table has the coach's order and reasons, but spoils no lesson", async ({
  player,
}) => {
  const { moves } = json(["hint", "-"], textOf(WELL));
  await player.open(WELL.replace("blocks?", "practice?"));
  await expect(player.page.locator(".compare .move-name")).toHaveText(
    moves.map(({ move }) => move),
  );
  await expect(player.page.locator(".reason").first()).toHaveText(`${moves[0].why.split(".")[0]}.`);
  await player.follow("#/practice?game=stones");
  await expect(player.page.locator(".compare")).toBeVisible();
  await expect(player.page.locator(".reason")).toHaveCount(0);
  await player.button("Coach’s ranking").click();
  await expect(player.page.locator(".reason").first()).toHaveText("Reaches the goal.");
});

for (const game of ["blocks", "cube"]) {
  test(`the coach plays ${game} until the player takes over`, async ({ player }) => {
    await player.open(`#/${game}?seed=2&watch`);
    await player.button("Flat out").click();
    await watchUntil(player, 4);
    expect(await stored(player, "playing.")).toEqual([]);
    await player.button("Take over").click();
    await player.wait(SETTLE_MS);
    const { moves, board } = await player.state();
    await giveCoachTime(player, SETTLE_MS);
    await player.wait(100);
    expect(await player.state()).toMatchObject({ moves, board, best: 0 });
    const replay = await player.page.evaluate(() => window.tsubu.replay());
    expect(json(["verify", "-"], replay ?? "")).toMatchObject({ moves, board, ranked: false });
    await player.button("Let the coach play").click();
    await watchUntil(player, moves + 1);
    await player.press("ArrowLeft");
    await expect(player.button("Take over")).toHaveCount(0);
    const left = await player.state();
    await player.reload();
    expect(await player.state()).toMatchObject({ moves: left.moves, phase: "paused" });
  });
}

test.describe("the home screen's cards", () => {
  const stones = (player: Player) => player.page.locator(".sample .stone").count();
  const frames = (player: Player) => player.page.evaluate(() => window.testClock.frames);

  async function awaitPlay(player: Player): Promise<void> {
    const before = await stones(player);
    await expect(async () => {
      await player.skipTimers(200);
      await player.wait(200);
      expect(await stones(player)).toBeGreaterThan(before + 2);
    }).toPass({ intervals: [50] });
  }

  async function expectStill(player: Player): Promise<void> {
    await player.wait(SETTLE_MS);
    const before = await frames(player);
    await giveCoachTime(player, 2 * SETTLE_MS);
    await player.wait(SETTLE_MS);
    expect(await frames(player)).toBe(before);
  }

  test("play, and stop when hidden", async ({ player }) => {
    await player.open("#/");
    await awaitPlay(player);
    await player.setHidden(true);
    await expectStill(player);
    expect(await stored(player, "playing.")).toEqual([]);
  });

  test("stop after twenty seconds", async ({ player }) => {
    await player.open("#/");
    await awaitPlay(player);
    await player.skipTimers(20 * SETTLE_MS);
    await expectStill(player);
  });

  test("keep still under reduced motion", async ({ newPlayer }) => {
    const player = await newPlayer({ reducedMotion: "reduce" });
    await player.open("#/");
    await expectStill(player);
  });
});
