// Whole games, their modes, and what the page shows of them.
import { expect, fromPosition, type Player, SETTLE_MS, test } from "./page";
import { FOUR_LINES, LAST_SLIDE, TWO_CHAIN } from "./positions";
import { stackUntil } from "./stacker";

const TWO_MINUTES_MS = 120_000;

test.use({ hasSound: true });

async function expectRestart(player: Player): Promise<void> {
  await player.press("Enter");
  expect(await player.state()).toMatchObject({ phase: "playing", score: 0, moves: 0 });
  await expect(player.page.locator(".card")).toHaveCount(0);
}

function backdrop(player: Player): Promise<string> {
  const canvas = player.page.locator("canvas.background");
  return canvas.evaluate((element: HTMLCanvasElement) => element.toDataURL());
}

test("Stones is played from its start to game over, and again", async ({ player }) => {
  await player.open("#/stones?seed=1");
  expect(await player.state()).toMatchObject({ phase: "title", board: [], piece: null });
  await player.press("Enter");
  expect(await player.state()).toMatchObject({
    piece: [
      [2, 11],
      [2, 12],
    ],
  });
  const { board } = await player.playOut(() => player.hold("Numpad2", 1000));
  expect(board.length).toBeGreaterThanOrEqual(12);
  await expect(player.page.getByRole("alert")).toContainText("GAME OVER");
  await expect(player.page.locator(".stones-board .pieces")).toHaveCSS("filter", /grayscale\(1\)/);
  await expectRestart(player);
});

test("Blocks is played from Push Start to game over, again, and quit", async ({ player }) => {
  const drop = () => player.press("Space");
  await player.open("#/blocks?seed=1");
  await expect(player.page.getByRole("heading", { name: "Push Start" })).toBeVisible();
  await player.press("Enter");
  expect((await player.state()).queue).toHaveLength(4);
  expect((await player.playOut(drop)).moves).toBeGreaterThan(8);
  await expect(player.page.getByRole("alert")).toContainText("Game Over");
  await expectRestart(player);
  await player.playOut(drop);
  await player.page.getByRole("link", { name: "Quit" }).click();
  await expect(player.page.locator(".game-card")).toHaveCount(3);
});

test("the cube is played from its start to game over, and again", async ({ player }) => {
  await player.open("#/cube?seed=1&mode=party");
  const keys = ["a", "w", "q", "ArrowRight", "ArrowDown", "e"];
  expect((await player.playOut(() => player.press(...keys))).board).not.toContain(0);
  await expect(player.page.getByRole("alert")).toContainText("Game Over");
  await expectRestart(player);
});

test("a chain is shown link by link", async ({ player }) => {
  await player.start(TWO_CHAIN);
  await player.hold("ArrowDown", 500);
  const scores = new Set<string | null>();
  const callouts = new Set<string>();
  while ((await player.state()).piece === null) {
    scores.add(await player.gauge("score").textContent());
    for (const words of await player.page.locator(".callout").allTextContents()) {
      callouts.add(words);
    }
    await player.wait(100);
  }
  expect([...scores]).toEqual(["0", "30", "90"]);
  expect([...callouts]).toEqual(["+30", "+60", "2 chain"]);
  await expect(player.gauge("chain")).toHaveText("2");
});

test("four lines are named and scored, and what was above drops", async ({ player }) => {
  await player.start(FOUR_LINES);
  await player.press("z", "Space");
  await player.wait(100);
  await expect(player.page.locator(".callout")).toHaveText(["+1,500", "Quad"]);
  expect((await player.state()).piece).toBeNull();
  await player.wait(SETTLE_MS);
  expect((await player.state()).board).toEqual(["OO........"]);
  await expect(player.gauge("lines")).toHaveText("4");
});

test("Ultra names a spin, and counts its attack", async ({ player }) => {
  const slot = "XXXX...... XXX...XXXX XXXX.XXXXX";
  await player.start(fromPosition("blocks", "mode: ultra;queue: T", slot));
  await player.press("x");
  await player.hold("ArrowDown", 900);
  await player.press("x", "Space");
  await player.wait(100);
  await expect(player.page.locator(".callout")).toHaveText(["+1,200", "T-spin double"]);
  await expect(player.gauge("attack")).toHaveText("4");
});

test("hold works once a piece", async ({ player }) => {
  await player.start(FOUR_LINES);
  await player.press("c", "Shift");
  expect(await player.state()).toMatchObject({ hold: "I", moves: 0 });
  expect((await player.state()).queue[0]).toBe("T");
});

test("Rush ends after two minutes", async ({ player }) => {
  await player.start("#/stones?mode=rush&seed=1");
  let steered = -1;
  await player.playOut(async () => {
    const { moves, piece } = await player.state();
    if (piece && moves !== steered) {
      steered = moves;
      await player.press("4", "4", ...Array<string>(moves % 6).fill("6"));
    }
    await player.wait(2000, 1000);
  });
  await expect(player.page.getByRole("alert")).toContainText("Time’s up");
  await expect(player.gauge("time_left")).toHaveText("0:00.0");
});

test("Ultra ends after two minutes", async ({ player }) => {
  await player.start("#/blocks?mode=ultra&seed=1");
  await player.hold("ArrowLeft", TWO_MINUTES_MS / 2, 1000);
  await player.wait(TWO_MINUTES_MS / 2 - 100, 1000);
  await expect(player.gauge("time_left")).toHaveText("0:00.1");
  expect((await player.state()).phase).toBe("playing");
  await player.wait(100);
  await expect(player.page.getByRole("alert")).toContainText("Time’s up");
});

test("Sprint ends at 40 lines, and its best is the time", async ({ player }) => {
  await player.start("#/blocks?mode=sprint&seed=1");
  await stackUntil(player);
  const { best, moves } = await player.state();
  await expect(player.gauge("lines_left")).toHaveText("0");
  await expect(player.page.getByRole("alert")).toHaveText(/^Finished0:\d\d\.\d\dNew best!$/);
  expect(best).toBe((moves - 1) * 200);
});

test("the level rises with the score, and changes the background", async ({ player }) => {
  await player.start("#/blocks?seed=1");
  const first = await backdrop(player);
  await stackUntil(player, 3000);
  await player.wait(SETTLE_MS);
  await expect(player.gauge("level")).toHaveText("2");
  expect(await backdrop(player)).not.toBe(first);
});

test("ten starting levels have ten backgrounds, and the game starts there", async ({ player }) => {
  await player.page.setViewportSize({ width: 360, height: 640 });
  await player.open("#/blocks?seed=1");
  const pictures = new Set([await backdrop(player)]);
  for (let level = 2; level <= 10; level++) {
    await player.button("Higher level").click();
    await player.wait(0);
    pictures.add(await backdrop(player));
  }
  expect(pictures.size).toBe(10);
  await player.press("Enter");
  await player.wait(2000);
  await expect(player.gauge("level")).toHaveText("10");
  expect((await player.state()).moves).toBe(1);
});

test("the bar's mode menu works after game over, and the level can be changed in a pause", async ({
  player,
}) => {
  await player.start("#/blocks?seed=1");
  await player.press("Escape");
  await expect(player.page.locator(".level-picker")).toBeVisible();
  await player.press("Escape");
  await player.playOut(() => player.press("Space"));
  await player.page.locator(".mode-name").click();
  await player.page.getByRole("link", { name: "Sprint" }).click();
  await expect.poll(() => player.state()).toMatchObject({ mode: "sprint", phase: "title" });
});

test("keys meant for the last move do not press the result card", async ({ player }) => {
  await player.open(LAST_SLIDE);
  await player.press("ArrowLeft", "ArrowDown", "ArrowDown");
  await expect(player.page.locator("main")).toBeFocused();
  await player.wait(SETTLE_MS);
  await player.press("ArrowDown");
  await expect(player.button("New game").first()).toBeFocused();
});

test("nor does a key that is still held, however long it repeats", async ({ player }) => {
  await player.start("#/stones?seed=1");
  await player.page.keyboard.down("ArrowDown");
  await player.playOut(() => player.wait(10 * SETTLE_MS, SETTLE_MS));
  await player.page.keyboard.down("ArrowDown");
  await player.page.keyboard.down("ArrowDown");
  await player.page.keyboard.up("ArrowDown");
  await player.press("Enter");
  expect(await player.state()).toMatchObject({ game: "stones", phase: "playing", moves: 0 });
});

test("nor does a thumb, while the card arrives", async ({ player }) => {
  for (const reducedMotion of ["no-preference", "reduce"] as const) {
    await player.page.emulateMedia({ reducedMotion });
    await player.open(LAST_SLIDE);
    await player.page.addStyleTag({ content: ".card { animation-play-state: paused !important }" });
    await player.press("ArrowLeft");
    await expect(player.page.locator(".card .primary")).toHaveCSS("pointer-events", "none");
    await player.finishTransitions();
    await expect(player.page.locator(".card .primary")).toHaveCSS("pointer-events", "auto");
  }
});

test.describe("on a first visit", () => {
  test.use({ firstVisit: true });

  for (const [game, key, effect] of [
    ["stones", "Enter", { phase: "playing" }],
    ["blocks", "Enter", { phase: "playing" }],
    ["cube", "ArrowLeft", { moves: 1 }],
  ] as const) {
    test(`the help for ${game} takes no key, and is shown once`, async ({ player }) => {
      await player.withoutWebgl();
      const help = player.page.getByRole("heading", { name: "How to play" });
      await player.open(`#/${game}?seed=1`);
      await expect(help).toBeVisible();
      await player.press(key);
      await expect(help).toBeHidden();
      expect(await player.state()).toMatchObject(effect);
      await player.reload();
      await expect(help).toBeHidden();
      await player.button("How to play").click();
      await expect(help).toBeVisible();
    });
  }
});
