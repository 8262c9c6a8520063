// Versus on the page. Its decisions are tested in tests/app/versus.c.
import { loseMatch, matchState, waitUntil } from "./matches";
import { expect, type Player, test } from "./page";
import { json } from "./program";

/** Holds these buttons on gamepads 0 and 1, and waits for the page to have looked. */
function holdOnPads({ page }: Player, ...held: number[][]): Promise<void> {
  return page.evaluate(
    (all) =>
      new Promise<void>((looked) => {
        const pads = all.map((pressed, index) => ({
          index,
          mapping: "standard",
          axes: [0, 0],
          buttons: Array.from({ length: 16 }, (_, at) => ({ pressed: pressed.includes(at) })),
        }));
        navigator.getGamepads = () => {
          looked();
          return pads as unknown as Gamepad[];
        };
        dispatchEvent(new Event("gamepadconnected"));
      }),
    held,
  );
}

test("home leads to the lobby, whose choices go into the address", async ({ player }) => {
  await player.open("#/");
  await player.page.getByRole("link", { name: "Versus" }).click();
  await expect(player.page.locator(".profile")).toContainText("Suggested");
  await player.button("Blocks").click();
  await player.button("Level 4 Shovel").click();
  await expect(player.page.locator(".profile h2")).toHaveText("Shovel");
  await expect(player.button("Level 4 Shovel")).toBeVisible();
  await player.button("More wins").click();
  await expect(player.page).toHaveURL(/#\/versus\?game=blocks&against=level:4&wins=3$/);
  await player.press("Enter");
  expect(await player.state()).toMatchObject({ phase: "playing", countdown: 3000, piece: null });
});

for (const game of ["stones", "blocks"]) {
  test(`in ${game} a rival attacks, and the attack flies to the meter`, async ({ player }) => {
    await player.start(`#/versus?game=${game}&against=level:${game === "stones" ? 5 : 7}&seed=4`);
    await player.page.evaluate(() => {
      const note = ([{ addedNodes }]: MutationRecord[]) =>
        addedNodes[0] && Object.assign(window, { shot: (addedNodes[0] as Element).className });
      new MutationObserver(note).observe(document.querySelector(".sky") as Node, {
        childList: true,
      });
    });
    const state = await waitUntil(player, ({ owed }) => owed > 0);
    expect(state).toMatchObject({ mode: "versus", winner: null, room: null });
    expect(state.rival.moves).toBeGreaterThan(3);
    expect(await player.page.evaluate(() => Reflect.get(window, "shot"))).toBe("shot right");
    await expect(player.page.locator(".board-frame.left .meter .pending")).not.toHaveCSS(
      "--height",
      "0",
    );
  });
}

test("a match survives a reload, and then is watched and reviewed", async ({ player }) => {
  const { page } = player;
  await player.start("#/versus?game=blocks&against=level:2&seed=1");
  await player.press("Space");
  const before = await waitUntil(player, ({ rival }) => rival.moves === 2);
  await player.reload();
  expect(await player.state()).toMatchObject({ phase: "paused", moves: 1, rival: before.rival });
  await player.follow("#/");
  await page.locator(".in-progress", { hasText: "Versus" }).click();
  await page.getByRole("heading", { name: "Paused" }).waitFor();
  await player.press("Enter");

  expect(await loseMatch(player, "Space")).toMatchObject({ winner: "right" });
  await expect(page.getByRole("alert")).toContainText(/Broom wins.*Your rating \d+/);
  await expect(page.locator(".match-figures")).toContainText(
    /0–2.*Attack a minute.*Pieces a second/,
  );
  const file = await page.evaluate(() => window.tsubu.replay());
  const verdict = json(["verify", "-"], file ?? "");
  expect(verdict).toMatchObject({ ok: true, game: "blocks", winner: "right" });

  await player.follow("#/history");
  await expect(page.locator(".records a", { hasText: "Broom" })).toContainText("0–1");
  await page.locator(".past .watch", { hasText: "0–2" }).click();
  await expect(page.locator(".duel .board")).toHaveCount(2);
  await player.press("End");
  await expect(page.locator(".stamp")).toHaveText(["Lost", "Won"]);
  expect(await page.evaluate(() => window.tsubu.replay())).toBe(file);
  await player.button("Broom").click();
  await expect(player.button("Broom")).toHaveAttribute("aria-pressed", "true");
  await page.getByRole("link", { name: "Review" }).click();
  await page.locator(".verdict").waitFor();
  await expect(player.button("Broom")).toHaveAttribute("aria-pressed", "true");
  await player.button("You").click();
  await player.button("Learn from your mistakes").waitFor();
});

test("a rematch is one key, and a key that was meant for the board is none", async ({ player }) => {
  await player.start("#/versus?game=blocks&against=level:1&wins=1");
  while ((await player.state()).phase === "playing") {
    await player.hold("Space", 100, 100);
  }
  await player.press("Space", "ArrowDown");
  expect(await player.page.evaluate(() => document.activeElement?.tagName)).toBe("MAIN");
  await player.press("Enter");
  expect(await player.state()).toMatchObject({ phase: "playing", moves: 0, winner: null });
});

test("two players have half of the keyboard each, and their own settings", async ({ player }) => {
  await player.prefer({ "blocks.right.repeat_delay": 20, "blocks.right.repeat_rate": 0 });
  await player.open("#/versus?game=blocks&against=local&seed=1&wins=1");
  await player.page.locator(".seat.left").getByRole("button", { name: "Controls" }).click();
  await player.button("Add a key for Hard drop").click();
  await player.press("m", "Escape");
  await expect(player.page.locator(".seat.right kbd").last()).toHaveText("–");
  await expect(player.page.locator("dialog")).toHaveCount(0);
  await player.page.locator(".lobby > .primary").click();
  await player.awaitCountdown();
  const start = await player.column();
  await player.page.keyboard.down("a");
  await player.hold("ArrowLeft", 60, 20);
  await player.page.keyboard.up("a");
  expect(await player.column()).toBe(start - 1);
  await player.press("ArrowUp", "r");
  const { moves, rival } = await matchState(player);
  expect([moves, rival.moves]).toEqual([0, 1]);
  expect(rival.board.some((row) => row[0] !== ".")).toBe(true);
  expect(await loseMatch(player, "m")).toMatchObject({ winner: "right" });
  await expect(player.page.getByRole("alert")).toHaveText("Right player wins");
});

test("each gamepad joins by a press, and steers its own side", async ({ player }) => {
  const [A, UP] = [0, 12];
  await player.open("#/versus?game=blocks&against=local&seed=1");
  await holdOnPads(player, [], [A]);
  await holdOnPads(player, [A], []);
  await expect(player.page.locator(".seat > .quiet")).toHaveText(["Gamepad 2", "Gamepad 1"]);
  expect(await player.state()).toMatchObject({ phase: "title" });
  await holdOnPads(player, [], [A]);
  await player.awaitCountdown();
  await holdOnPads(player, [UP], []);
  expect(await player.state()).toMatchObject({ moves: 0, rival: { moves: 1 } });
  await holdOnPads(player, [UP], [UP]);
  expect(await player.state()).toMatchObject({ moves: 1, rival: { moves: 1 } });
});

test("a bad address names its fault", async ({ player }) => {
  await player.open("#/versus?game=cube");
  await expect(player.page.getByRole("alert")).toContainText("a game for one");
  await player.follow("#/versus?game=stones&against=level:11");
  await expect(player.page.getByRole("alert")).toContainText("choose level:1 to level:10");
});
