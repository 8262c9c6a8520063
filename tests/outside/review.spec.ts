// A player loses, opens the review, and learns from their mistakes.
import { readFileSync } from "node:fs";
import type { Locator } from "@playwright/test";
import { expect, type Player, SETTLE_MS, test } from "./page";
import { json } from "./program";

const strip = (player: Player): Locator => player.page.locator(".goal-strip");
const link = (player: Player, name: string): Locator =>
  player.page.getByRole("link", { name, exact: true });

/** Stacks every piece in the middle, and opens the review. Gives the command line's. */
async function loseAndReview(player: Player) {
  await player.start("#/blocks?seed=5");
  await player.playOut(() => player.press("Space"));
  const replay = await player.page.evaluate(() => window.tsubu.replay());
  await link(player, "Review with the coach").click();
  await player.button("Learn from your mistakes").waitFor();
  return json(["review", "-"], replay ?? "");
}

async function steerTo(player: Player, column: number): Promise<void> {
  const shift = column - (await player.column());
  await player.press(...Array(Math.abs(shift)).fill(shift < 0 ? "ArrowLeft" : "ArrowRight"));
}

/** Makes a move by keys: straight down, or else down beside its place and then sideways or round. */
async function playByKeys(player: Player, move: string): Promise<void> {
  const [, hold, column, facing, line] = /^(hold-)?\w(\d+)([urdl])(\d+)$/.exec(move) ?? [];
  const ways = [0, 1, -1].flatMap((turn) =>
    [0, -1, 1, -2, 2, -3, 3, -4, 4].map((aside) => ({ turn, aside })),
  );
  for (const { turn, aside } of ways) {
    const turns = ("urdl".indexOf(facing) - turn + 4) % 4;
    await player.press("r", ...(hold ? ["c"] : []), ...Array(turns).fill("x"));
    await steerTo(player, Number(column) - 1 + aside);
    await player.hold("ArrowDown", SETTLE_MS);
    await player.press(...({ 1: ["x"], "-1": ["z"] }[turn] ?? []));
    await steerTo(player, Number(column) - 1);
    const lowest = Math.min(...((await player.state()).piece ?? []).map(([, y]) => y));
    if (lowest + 1 === Number(line) && (await player.column()) + 1 === Number(column)) {
      await player.press("Space");
      await player.wait(SETTLE_MS);
      return;
    }
  }
  throw new Error(`${move} needs more than a tuck or a turn`);
}

async function momentOnScreen(player: Player, review) {
  const words = await player.page.locator(".retry-desk").textContent();
  return review.moves[Number(/Move (\d+)/.exec(words ?? "")?.[1]) - 1];
}

test("the review is the command line's, and shows each mistake beside the better move", async ({
  player,
}) => {
  const review = await loseAndReview(player);
  const { page } = player;
  await expect(page.locator(".accuracy strong")).toHaveText(String(review.accuracy));
  expect(review.accuracy).toBeLessThan(70);
  await expect(page.locator(".move-list button")).toHaveCount(review.moves.length);
  await expect(page.locator(".finesse")).toContainText(`0 key presses`);
  const [habit] = review.habits;
  await page.locator(".habits button").first().click();
  await expect(page.locator(".verdict")).toContainText(`Move ${habit.moments[0]}`);
  await expect(link(player, "Lesson").first()).toHaveAttribute("href", RegExp(habit.lesson));
  await player.press("Home");
  for (const fault of review.moves
    .filter(({ sound, number }) => !sound && number > 1)
    .slice(0, 3)) {
    await player.press("ArrowDown");
    await expect(page.locator(".verdict")).toContainText(`Move ${fault.number}`);
    await expect(page.locator(".verdict")).toContainText(fault.why);
    await expect(page.locator(".captions .move-name").first()).toHaveAttribute(
      "title",
      fault.played,
    );
    await expect(page.locator(".captions .move-name").last()).toHaveAttribute("title", fault.best);
  }
  await link(player, "Replay").click();
  await link(player, "Review").click();
  await expect(page.locator(".accuracy strong")).toHaveText(String(review.accuracy));
  await player.follow("#/history");
  await link(player, "Review").click();
  await expect(page.locator(".accuracy strong")).toHaveText(String(review.accuracy));
});

test("Back finds the review where it was left", async ({ player }) => {
  await loseAndReview(player);
  const { page } = player;
  await player.press("Home", "ArrowRight", "ArrowRight");
  await link(player, "Practise from here").click();
  await page.locator(".screen.practice").waitFor();
  await page.goBack();
  await expect(page.locator(".verdict")).toContainText("Move 3");
  for (const goBack of [() => page.goBack(), () => player.button("Back").click()]) {
    await player.button("Learn from your mistakes").click();
    await page.locator(".retry-desk").waitFor();
    await goBack();
    await expect(page.locator(".verdict")).toContainText("Move 3");
  }
});

test("a mistake is retried, and one that is missed comes back until it is solved", async ({
  player,
  newPlayer,
}) => {
  const review = await loseAndReview(player);
  await player.button("Learn from your mistakes").click();
  const first = await momentOnScreen(player, review);
  await expect(player.page.getByTitle(first.best)).toHaveCount(0);
  await playByKeys(player, first.best);
  await expect(strip(player)).toContainText("Correct");
  await player.press("Enter");

  await expect(player.page.locator(".retry-desk")).toContainText("Mistake 2 of");
  const second = await momentOnScreen(player, review);
  await playByKeys(player, second.played);
  await expect(strip(player)).toContainText(`Not yet. ${second.why}`);
  await player.press("Enter");
  await playByKeys(player, second.best);
  await expect(strip(player)).toContainText("come back");

  await player.follow("#/history");
  const download = player.page.waitForEvent("download");
  await player.button("Export all").click();
  const file = await (await download).path();
  expect(readFileSync(file, "utf8").match(/^drill /gm)).toHaveLength(1);

  const elsewhere = await newPlayer();
  await elsewhere.open("#/history");
  await elsewhere.page.locator("input[type=file]").last().setInputFiles(file);
  await elsewhere.page.locator(".past .watch").waitFor();
  await elsewhere.follow("#/practice");
  await expect(elsewhere.page.locator("nav[aria-label='Your drills'] a")).toHaveCount(1);
  await playByKeys(elsewhere, second.played);
  await expect(strip(elsewhere)).toContainText("Not yet");
  await elsewhere.reload();
  await playByKeys(elsewhere, second.best);
  await expect(strip(elsewhere)).toContainText("Correct");
  await expect(elsewhere.page.locator("nav[aria-label='Your drills']")).toHaveCount(0);
});

test("being shown the answer counts as a miss, and skipping does not", async ({ player }) => {
  const review = await loseAndReview(player);
  await player.button("Learn from your mistakes").click();
  const { best } = await momentOnScreen(player, review);
  await player.press("h", "h");
  await expect(player.page.locator(".coach-words .move-name")).toHaveAttribute("title", best);
  await player.button("Put the hint away").click();
  while (await player.button("Skip").isVisible()) {
    await player.button("Skip").click();
  }
  await expect(player.page.getByRole("alert")).toContainText("first try: 0 of");
  await link(player, "Your drills").click();
  await expect(
    player.page.getByRole("navigation", { name: "Your drills" }).getByRole("link"),
  ).toHaveCount(1);
});

test("a long review shows results as they come, and can be stopped", async ({ player }) => {
  const folder = test.info().outputPath("games");
  json(`sim blocks --player coach --nodes 300 --max-moves 3000 --record ${folder}`.split(" "));
  await player.open("#/history");
  await player.page.locator("input[type=file]").first().setInputFiles(`${folder}/1.tsubu`);
  await link(player, "Review").click();
  await expect(player.page.locator(".move-list button").nth(2)).toBeVisible();
  await player.button("Stop").click();
  await expect(player.page.locator(".console")).toContainText(/Stopped after move \d+ of/);
  await expect.poll(() => player.page.workers().length).toBe(0);
});

test("a review of nothing says why", async ({ player }) => {
  await player.open("#/review?id=gone");
  await expect(player.page.getByRole("alert")).toContainText("does not have that game");
});
