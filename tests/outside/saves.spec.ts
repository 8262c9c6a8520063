// Saves in a real browser's storage, which may be blocked, full or shared. tests/app has the rules.
import { expect, GAMES, type Game, type Player, SETTLE_MS, test } from "./page";
import { json } from "./program";

async function makeMoves(player: Player, game: Game, count: number): Promise<void> {
  const { moves, phase } = await player.state();
  const target = moves + count;
  await player.press(...(phase === "paused" ? ["Enter"] : []));
  for (let turn = 0; (await player.state()).moves < target; turn++) {
    await player.press(["ArrowLeft", "ArrowRight"][turn % 2]);
    if (game === "stones") {
      await player.hold("ArrowDown", SETTLE_MS / 2);
    } else {
      await player.press(game === "blocks" ? "Space" : "ArrowDown");
    }
  }
  await player.wait(0);
}

function stored(player: Player): Promise<Record<string, string>> {
  return player.page.evaluate(() => ({ ...localStorage }));
}

// Changes the store from a page of the site that is playing nothing.
async function rewrite(player: Player, change: (key: string, value: string) => string) {
  await player.open("#/daily");
  const changed = Object.entries(await stored(player)).map(([key, it]) => [key, change(key, it)]);
  await player.page.evaluate(
    (all) => Object.assign(localStorage, all),
    Object.fromEntries(changed),
  );
  return stored(player);
}

async function verifies(player: Player): Promise<void> {
  const { moves, score, board } = await player.state();
  const replay = await player.page.evaluate(() => window.tsubu.replay());
  expect(json(["verify", "-"], replay)).toMatchObject({ ok: true, moves, score, board });
}

const isPage = (key: string): boolean => key.startsWith("tsubu.save.");
const notices = (player: Player) => player.page.locator(".notices .toast");

test.beforeEach(({ player }) => player.withoutWebgl());

for (const game of GAMES) {
  test(`${game} survives a reload, plays on, and still verifies natively`, async ({ player }) => {
    await player.start(`#/${game}`);
    await makeMoves(player, game, 3);
    const before = await player.state();
    await player.reload();
    expect(await player.state()).toEqual({ ...before, phase: "paused" });
    await player.press("Enter");
    await makeMoves(player, game, 2);
    await verifies(player);
  });
}

test("a crash loses no move", async ({ player, newPlayer }) => {
  await player.start("#/blocks");
  await makeMoves(player, "blocks", 4);
  const { board, score } = await player.state();
  // What is stored at this instant, with no chance to tidy up.
  const survivor = await newPlayer();
  await survivor.store(await stored(player));
  await survivor.open("#/blocks");
  expect(await survivor.state()).toMatchObject({ board, score, moves: 4, phase: "paused" });
});

test("a restart can be taken back, even after a reload", async ({ player }) => {
  await player.start("#/blocks");
  await makeMoves(player, "blocks", 3);
  const { board } = await player.state();
  await player.press("KeyR", "KeyR");
  await player.reload();
  expect((await player.state()).moves).toBe(0);
  await player.press("Enter", "Space", "Escape");
  for (const moves of [3, 1, 3]) {
    await player.button("Go back to the game before").click();
    expect((await player.state()).moves).toBe(moves);
  }
  await player.reload();
  expect(await player.state()).toMatchObject({ board, moves: 3, phase: "paused" });
});

test("an idle tab catches up, and a reload keeps to its own game", async ({ player }) => {
  await player.open("#/cube?seed=1");
  await makeMoves(player, "cube", 3);
  const other = await player.newTab();
  await other.withoutWebgl();
  await other.open("#/cube?seed=1");
  await makeMoves(other, "cube", 4);
  const { board, moves } = await other.state();
  await expect.poll(() => player.state()).toMatchObject({ board, phase: "paused" });
  await expect(notices(player)).toHaveText(/has caught up/);
  await other.press("r");
  await makeMoves(other, "cube", 1);
  await player.reload();
  expect(await player.state()).toMatchObject({ board, moves });
  await player.follow("#/");
  await expect(player.page.locator(".in-progress")).toHaveCount(2);
});

test("the home screen leads back to the mode that was left", async ({ player }) => {
  await player.start("#/blocks?mode=sprint");
  await makeMoves(player, "blocks", 2);
  await player.open("#/");
  await player.page.getByRole("link", { name: /Continue/ }).click();
  await expect.poll(() => player.state()).toMatchObject({ mode: "sprint", moves: 2 });
});

test("a save cut short continues from its last whole move, and a copy is kept", async ({
  player,
}) => {
  await player.open("#/cube?seed=1");
  await makeMoves(player, "cube", 6);
  const { moves } = await player.state();
  const damaged = await rewrite(player, (key, value) => (isPage(key) ? value.slice(0, -3) : value));
  await player.open("#/cube?seed=1");
  expect((await player.state()).moves).toBe(moves - 1);
  await expect(notices(player)).toHaveText(/cut short/);
  const page = Object.entries(damaged).find(([key]) => isPage(key))?.[1];
  expect(Object.values(await stored(player))).toContain(page);
  await makeMoves(player, "cube", 2);
  const later = await player.state();
  await player.reload();
  expect(await player.state()).toEqual({ ...later, phase: "paused" });
  await expect(notices(player)).toHaveCount(0);
});

test("a save that cannot be read is reported and kept, and a new game plays", async ({
  player,
}) => {
  await player.open("#/cube");
  await makeMoves(player, "cube", 3);
  const damaged = await rewrite(player, (key, it) =>
    key.includes("playing") ? it.slice(0, 9) : it,
  );
  await player.open("#/cube");
  expect((await player.state()).moves).toBe(0);
  await expect(notices(player)).toHaveText(/cannot be read/);
  await makeMoves(player, "cube", 2);
  await player.press("KeyR", "ArrowLeft", "ArrowUp", "KeyR");
  const saves = Object.entries(damaged).filter(([key]) => /save|playing/.test(key));
  expect(await stored(player)).toMatchObject(Object.fromEntries(saves));
});

test("a newer version's store is not changed at all", async ({ player }) => {
  await player.open("#/cube");
  await makeMoves(player, "cube", 3);
  const newer = await rewrite(player, (key, value) => (key === "tsubu.version" ? "2" : value));
  await player.open("#/cube");
  await makeMoves(player, "cube", 8);
  await player.button("Mute").click();
  await expect(notices(player)).toHaveText(/newer version/);
  expect(await stored(player)).toEqual(newer);
});

test("bests and settings stored without a version load, and bad ones are kept", async ({
  player,
}) => {
  await player.store({
    "tsubu.best.cube.3x3x3.classic": "4321",
    "tsubu.best.blocks.marathon": "12x",
    "tsubu.setting.theme": '"night"',
  });
  await player.open("#/cube");
  expect((await player.state()).best).toBe(4321);
  await expect(player.page.locator("html")).toHaveAttribute("data-theme", "night");
  await player.open("#/blocks");
  await player.press("Enter");
  await player.press("Space");
  await expect(notices(player)).toHaveText(/cannot be read/);
  const all = await stored(player);
  expect(all["tsubu.best.blocks.marathon"]).toBe(String((await player.state()).score));
  expect(Object.values(all)).toContain("12x");
});

test("a full store stops nothing, and saving resumes when there is room", async ({ player }) => {
  await player.open("#/cube?seed=1");
  await makeMoves(player, "cube", 2);
  await player.page.evaluate(() => {
    for (let size = 2 ** 23, index = 0; size >= 1; index++) {
      try {
        localStorage.setItem(`filler${index}`, "x".repeat(size));
      } catch {
        size = Math.floor(size / 2);
      }
    }
  });
  await makeMoves(player, "cube", 4);
  await expect(notices(player)).toHaveText(/storage is full/);
  await player.page.evaluate(() =>
    localStorage.removeItem(
      Object.keys(localStorage).sort((a, b) => localStorage[b].length - localStorage[a].length)[0],
    ),
  );
  await makeMoves(player, "cube", 1);
  const { board, moves, best } = await player.state();
  await player.reload();
  expect(await player.state()).toMatchObject({ board, moves, best });
});

test("with all storage blocked, a finished game can still be watched", async ({ player }) => {
  await player.page.addInitScript(() => {
    for (const name of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      });
    }
  });
  await player.start("#/blocks");
  const { board } = await player.playOut(() => player.press("Space"));
  await player.page.getByRole("link", { name: "Replay" }).click();
  await player.page.locator(".timeline").waitFor();
  await player.press("End");
  expect((await player.state()).board).toEqual(board);
  await expect(notices(player)).toHaveCount(1);
});

test("two tabs keep both histories, both lessons and the larger best", async ({ player }) => {
  const other = await player.newTab();
  await player.start("#/blocks?seed=1");
  await other.start("#/blocks?seed=2");
  const scores = [];
  for (const [tab, keys] of [
    [player, ["ArrowLeft", "ArrowUp"]],
    [other, []],
  ] as const) {
    scores.push((await tab.playOut(() => tab.press(...keys, "Space"))).score);
  }
  expect(scores[0]).not.toBe(scores[1]);
  for (const [tab, game, move] of [
    [player, "cube", "x-"],
    [other, "blocks", "I"],
  ] as const) {
    await tab.follow(`#/practice?game=${game}`);
    await tab.page.getByRole("columnheader").getByRole("button").nth(1).click();
    await tab.page.locator(".compare tbody tr", { hasText: move }).first().click();
    await tab.wait(SETTLE_MS);
  }
  await player.open("#/history?game=blocks");
  await expect(player.page.locator(".past li")).toHaveCount(2);
  const all = await stored(player);
  expect(all["tsubu.best.blocks.marathon"]).toBe(String(Math.max(...scores)));
  expect(Object.keys(all).filter((key) => key.includes("lesson"))).toHaveLength(2);
});
