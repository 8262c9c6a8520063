// Countdowns, half turns, figures, ghosts and gestures, as the page shows them.
import { expect, fromPosition, type Player, SETTLE_MS, test } from "./page";
import { json } from "./program";
import { stackUntil } from "./stacker";

const link = (player: Player, name: string) => player.page.getByRole("link", { name, exact: true });

test("a sprint counts down with its queue on show, and R goes straight to the next", async ({
  player,
}) => {
  await player.open("#/blocks?mode=sprint&seed=1");
  await player.press("Enter");
  await player.wait(1200);
  const waiting = await player.state();
  expect(waiting).toMatchObject({ phase: "playing", countdown: 1800, piece: null });
  expect(waiting.queue).toHaveLength(5);
  await expect(player.page.locator(".callout.countdown")).toHaveText("2");
  await player.awaitCountdown();
  await player.press("a", "Space");
  const replay = await player.page.evaluate(() => window.tsubu.replay());
  expect(replay).toMatch(/turns: half.*\b0F/s);
  expect(json(["verify", "-"], replay ?? "")).toMatchObject({ ok: true, moves: 1 });
  await player.press("r");
  expect(await player.state()).toMatchObject({ phase: "playing", countdown: 3000, moves: 0 });
  await expect(player.page.locator(".toast")).toHaveCount(0);
});

test("the half turn takes no key that the player has chosen", async ({ player }) => {
  await player.prefer({ "blocks.keys": { left: ["KeyA"] }, "blocks.countdown": 0 });
  await player.open("#/blocks?mode=sprint&seed=1");
  await player.press("Enter");
  const column = await player.column();
  await player.press("a");
  expect(await player.column()).toBe(column - 1);
});

test("the figures that are picked show, and the result plots the pace", async ({ player }) => {
  await player.prefer({ "figure.keys_a_piece": "shown" });
  await player.start("#/blocks?mode=ultra&seed=1");
  await player.wait(500);
  await player.press("x", "x", "Space");
  await expect(player.gauge("pace")).toHaveText("2.00");
  await expect(player.gauge("keys_a_piece")).toHaveText("3.00");
  await expect(player.gauge("finesse_faults")).toHaveCount(0);
  await player.playOut(() => player.hold("Space", 100));
  await expect(player.page.locator(".pace-plot polyline")).toBeAttached();
});

test("a replay is raced as a ghost, and on its deal for no record", async ({ player }) => {
  await player.open("#/history");
  const file = player.page.locator("input[type=file]").first();
  await file.setInputFiles("tests/replays/blocks-sprint.tsubu");
  await link(player, "Race this game").click();
  await link(player, "Same deal (no record)").click();
  await expect(player.page.locator(".panel.time .note")).not.toContainText("Best");
  await player.press("Enter");
  await player.awaitCountdown();
  await player.wait(8000);
  await expect(player.page.locator(".panel.ghost .behind")).toHaveText(/^\+\d+\.\d\d$/);
});

test("the best is raced from the result card", async ({ player }) => {
  await player.start("#/blocks?mode=ultra");
  const { score } = await player.playOut(() => player.hold("Space", 100));
  await player.finishTransitions();
  await link(player, "Race your best").click();
  await expect(player.page.locator(".card")).toContainText(`The ghost’s result: ${score}`);
  await player.press("Enter");
  await player.awaitCountdown();
  await player.wait(SETTLE_MS);
  await expect(player.gauge("ghost")).toHaveText(/^−\d+$/);
});

test("a race is a new game, and a reload keeps it and its ghost", async ({ player }) => {
  await player.start("#/blocks?mode=sprint");
  await player.press("Space", "Escape");
  await player.follow("#/history");
  const file = player.page.locator("input[type=file]").first();
  await file.setInputFiles("tests/replays/blocks-sprint.tsubu");
  await link(player, "Race this game").click();
  await player.page.locator(".panel.ghost canvas").waitFor();
  expect(await player.state()).toMatchObject({ phase: "title", moves: 0 });
  await player.press("Enter");
  await player.awaitCountdown();
  await player.press("Space");
  await player.wait(100);
  await player.press("Space", "Escape");
  await player.reload();
  expect(await player.state()).toMatchObject({ phase: "paused", moves: 2 });
  await expect(player.page.locator(".panel.ghost")).toBeAttached();
});

test("a first sprint's splits are not set against themselves", async ({ player }) => {
  await player.start("#/blocks?mode=sprint&seed=1");
  await stackUntil(player);
  await expect(player.page.locator(".card .splits dt")).toHaveCount(4);
  // By the time that another part has loaded, the ghost's would have.
  await player.button("Settings").click();
  await player.page.locator(".field").first().waitFor();
  await expect(player.page.locator(".card .splits dd")).toHaveCount(4);
});

test("the best is raced from a cube game in play", async ({ player }) => {
  await player.withoutWebgl();
  await player.open("#/cube?mode=party");
  await player.playOut(() => player.press("a", "w", "q", "d", "s", "e"));
  await player.wait(SETTLE_MS);
  await player.press("Enter", "a", "d");
  const { moves } = await player.state();
  await link(player, "Race your best").click();
  await player.page.locator(".panel.ghost canvas").waitFor();
  await expect(link(player, "Same deal (no record)")).toBeVisible();
  await player.press("Enter");
  expect(await player.state()).toMatchObject({ phase: "playing", moves });
  await link(player, "No ghost").click();
  await expect(player.page.locator(".panel.ghost")).toHaveCount(0);
});

test("a finger drags, turns and flicks a piece", async ({ newPlayer }) => {
  const player = await newPlayer({ viewport: { width: 390, height: 664 }, hasTouch: true });
  await player.start(fromPosition("blocks", "queue: T O", ""));
  const box = (await player.page.locator(".board").boundingBox()) ?? { x: 0, y: 0, width: 0 };
  const cell = box.width / 10;
  const screen = await player.page.context().newCDPSession(player.page);
  const stroke = async (right: number, down: number, time: number): Promise<void> => {
    const [x, y] = [box.x + 7 * cell, box.y + 5 * cell];
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    await player.wait(time);
    const touchPoints = [{ x: x + right * cell, y: y + down * cell }];
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  await stroke(-3, 0, 300);
  await expect.poll(() => player.column()).toBe(0);
  await stroke(0, 0, 50);
  await stroke(0, 5, 80);
  await expect.poll(() => player.state()).toMatchObject({ moves: 1 });
  expect((await player.state()).board).toEqual([".T........", ".TT.......", ".T........"]);
});

test("survival warns of its first wave, and dig of its lines", async ({ player }) => {
  await player.start("#/stones?mode=survival&seed=1");
  await expect(player.page.locator(".panel.garbage")).toContainText("Wave 1 in 12 pairs");
  await player.start("#/blocks?mode=dig&seed=1");
  await expect(player.gauge("lines_left")).toHaveText("18");
  await expect(player.page.locator(".meter .pending")).toHaveAttribute("style", /--height: 9/);
});
