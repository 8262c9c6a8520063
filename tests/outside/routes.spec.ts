// Addresses, window.tsubu, and the best scores.
import { expect, fromPosition, type Player, SETTLE_MS, test } from "./page";
import { FOUR_LINES, TWO_CHAIN } from "./positions";

const FIELDS = ["game", "mode", "phase", "score", "best", "moves", "board", "queue", "piece"];

function storedBests(player: Player): Promise<Record<string, string>> {
  return player.page.evaluate(() =>
    Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.includes(".best."))),
  );
}

test("the home screen leads to each game, and back", async ({ player }) => {
  await player.withBlankWebgl();
  await player.open("");
  for (const name of ["Stones", "Blocks", "Cube"]) {
    expect(await player.state()).toBeNull();
    await player.page.locator(`.game-card.${name.toLowerCase()}`).click();
    await expect(player.page).toHaveTitle(`${name} · Tsubu`);
    expect(Object.keys(await player.state())).toEqual(expect.arrayContaining(FIELDS));
    await player.page.goBack();
    await expect(player.page).toHaveTitle("Tsubu");
  }
});

test("a route chooses the game, the mode and the size", async ({ player }) => {
  await player.withoutWebgl();
  await player.open("#/nowhere");
  await expect(player.page.locator(".game-card")).toHaveCount(3);
  for (const [route, game, mode, phase, cells] of [
    ["#/stones", "stones", "standard", "title", 0],
    ["#/stones?mode=classic", "stones", "classic", "title", 0],
    ["#/blocks/", "blocks", "marathon", "title", 0],
    ["#/blocks?mode=Sprint", "blocks", "sprint", "title", 0],
    ["#/cube", "cube", "classic", "playing", 27],
    ["#/cube?size=4×4×4&mode=hard", "cube", "hard", "playing", 64],
    ["#/cube?size=4x4x1", "cube", "classic", "playing", 16],
  ] as const) {
    await player.follow(route);
    const state = await player.state();
    expect(state, route).toMatchObject({ game, mode, phase, score: 0, moves: 0, piece: null });
    expect(state.board, route).toHaveLength(cells);
  }
});

test("a seed chooses the deal", async ({ player, newPlayer }) => {
  const queueFor = async (who: Player, seed: string) => {
    await who.open(`#/blocks?mode=ultra&seed=${seed}`);
    return (await who.state()).queue;
  };
  const queue = await queueFor(player, "18446744073709551615");
  expect(await queueFor(await newPlayer(), "18446744073709551615")).toEqual(queue);
  expect(await queueFor(player, "2")).not.toEqual(queue);
});

test("a position deals on when its queue runs out, and state() is a copy", async ({ player }) => {
  await player.start(fromPosition("blocks", "queue: O", "X........."));
  await player.page.evaluate(() => Object.assign(window.tsubu.state() ?? {}, { moves: 99 }));
  await player.press("Space", "Space", "Space");
  expect(await player.state()).toMatchObject({ moves: 3, phase: "playing" });
});

test("a bad link says what is wrong, as text, and offers a new game", async ({ player }) => {
  await player.open("#/");
  for (const [route, cause] of [
    ["#/stones?mode=<b>x</b>", /no mode .*<b>x<\/b>.*standard/],
    ["#/cube?size=5x5x5", /no size .*5x5x5/],
    ["#/blocks?seed=-1", /seed .*-1.* is not a whole number/],
    ["#/blocks?position=%E0%A4%A", /^Line 1: /],
    [TWO_CHAIN.replace("#/stones", "#/blocks"), /for stones, not blocks/],
    [fromPosition("stones", "queue: RB", "RB."), /^Line 4: the row is too short/],
  ] as const) {
    await player.follow(route);
    await expect(player.page.getByRole("alert")).toHaveText(cause);
    expect(await player.state()).toBeNull();
  }
  await player.press("Enter");
  await expect.poll(() => player.state()).toMatchObject({ game: "stones", phase: "title" });
});

test("a best is stored as the score rises, for each game, mode and size", async ({ player }) => {
  await player.withoutWebgl();
  await player.prefer({ "blocks.countdown": 0 });
  await player.open("#/");
  const expected: Record<string, string> = {};
  for (const [route, name, keys] of [
    ["#/blocks?seed=1", "blocks.marathon", "Enter Space"],
    ["#/blocks?seed=1&mode=ultra", "blocks.ultra", "Enter Space Space"],
    ["#/cube?seed=1", "cube.3x3x3.classic", "a s q a s"],
    ["#/cube?seed=1&mode=hard", "cube.3x3x3.hard", "a s q d"],
    ["#/cube?seed=1&size=4x4x4", "cube.4x4x4.classic", "a s q d"],
  ] as const) {
    await player.follow(route);
    expect((await player.state()).best).toBe(0);
    await player.press(...keys.split(" "));
    const { score, best, phase } = await player.state();
    expect({ best, phase }).toEqual({ best: score, phase: "playing" });
    expected[`tsubu.best.${name}`] = String(score);
    expect(await storedBests(player)).toEqual(expected);
  }
  await player.follow("#/");
  await player.reload();
  const marathon = player.page.locator(".bests div", { hasText: "Marathon" }).locator("dd");
  await expect(marathon).toHaveText(expected["tsubu.best.blocks.marathon"] ?? "");
});

test("a game from a position sets no best", async ({ player }) => {
  await player.start(FOUR_LINES);
  await player.press("z", "Space");
  await player.wait(SETTLE_MS);
  expect((await player.state()).score).toBeGreaterThan(1500);
  expect(await storedBests(player)).toEqual({});
});

test("undo deals the same tiles again, and nothing after it counts for a best", async ({
  player,
}) => {
  await player.withoutWebgl();
  await player.open("#/cube?seed=1");
  await player.press("a", "s", "q");
  const before = await player.state();
  await player.press("u");
  expect((await player.state()).moves).toBe(before.moves - 1);
  await player.press("q");
  expect(await player.state()).toEqual(before);
  await player.press("d", "w", "e", "a", "s", "q");
  const { score, best } = await player.state();
  expect(score).toBeGreaterThan(best);
  expect(best).toBe(before.best);
  await expect(player.page.getByText(`${best} before help`)).toBeVisible();
});

test("a larger best from another tab is kept", async ({ player }) => {
  await player.start("#/blocks?seed=1");
  await player.page.evaluate(() => localStorage.setItem("tsubu.best.blocks.marathon", "5000"));
  await player.press("Space");
  expect((await player.state()).best).toBe(5000);
  expect(await storedBests(player)).toEqual({ "tsubu.best.blocks.marathon": "5000" });
});

test.describe("with nothing stored", () => {
  test.use({ firstVisit: true });

  for (const fault of ["blocked", "full"]) {
    test(`the game plays with one notice when storage is ${fault}`, async ({ player }) => {
      await player.page.addInitScript((isBlocked) => {
        const refuse = (): never => {
          throw new DOMException("Refused", isBlocked ? "SecurityError" : "QuotaExceededError");
        };
        Storage.prototype.setItem = refuse;
        if (isBlocked) {
          Object.defineProperty(window, "localStorage", { get: refuse });
        }
      }, fault === "blocked");
      const notice = player.page.locator(".notices .toast");
      await player.start("#/blocks?seed=1");
      await player.press("Space");
      await expect(notice).toHaveText([
        fault === "full" ? /storage is full/ : /not saving anything/,
      ]);
      await notice.getByRole("button", { name: "Close" }).click();
      await player.press("Space");
      const { score, moves } = await player.state();
      expect(moves).toBe(2);
      await player.follow("#/");
      await expect(player.page.locator(".game-card.blocks dd").first()).toHaveText(String(score));
      await expect(notice).toHaveCount(0);
    });
  }
});
