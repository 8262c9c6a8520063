// Playing by keyboard alone, or with a screen reader.
import axe from "axe-core";
import { loseMatch } from "./matches";
import { expect, GAMES, type Player, SETTLE_MS, test } from "./page";
import { LAST_SLIDE, LONE_TILE } from "./positions";

test.use({ hasPixels: true });

declare global {
  interface Window {
    axe: typeof axe;
  }
}

async function audit(player: Player, where: string): Promise<void> {
  await player.wait(0);
  await player.finishTransitions();
  const faults = await player.page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"], preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  });
  expect.soft(faults, where).toEqual([]);
}

/** Tabs once round the screen. Returns the controls that it never reached, or left unmarked. */
async function missedByTab(player: Player, within: string): Promise<string[]> {
  const controls = `${within} :is(a, button:enabled, input):not([tabindex="-1"]):visible`;
  const count = await player.page.locator(controls).count();
  expect(count).toBeGreaterThan(0);
  await player.page.evaluate(() => {
    addEventListener("focusin", ({ target }) => {
      const { outlineStyle, outlineWidth } = getComputedStyle(target as Element);
      const isMarked = outlineStyle !== "none" && Number.parseFloat(outlineWidth) >= 2;
      (target as Element).toggleAttribute("data-reached", isMarked);
    });
  });
  await player.press(...Array<string>(count + 2).fill("Tab"));
  return player.page
    .locator(`${controls}:not([data-reached])`)
    .evaluateAll((missed) => missed.map((control) => control.outerHTML));
}

for (const colorScheme of ["light", "dark"] as const) {
  test.describe(`in the ${colorScheme} theme`, () => {
    test.use({ colorScheme, firstVisit: true });
    test.beforeEach(({ player }) => player.page.addInitScript(axe.source));

    test("axe finds no fault at home, in the settings or on a bad link", async ({ player }) => {
      await player.open("#/");
      await audit(player, "home");
      await player.button("Settings").click();
      await player.page.getByRole("slider", { name: "Music" }).waitFor();
      await audit(player, "settings");
      await player.button("Blocks").click();
      await audit(player, "keys");
      await player.follow("#/cube?seed=x");
      await audit(player, "bad link");
    });

    test("axe finds no fault in practice, the history, the viewer or the daily", async ({
      player,
    }) => {
      await player.withoutWebgl();
      await player.open("#/practice?game=cube");
      await audit(player, "a lesson");
      await player.follow("#/practice?game=stones");
      await player.press("Space");
      await player.wait(1000, 500);
      await player.press("u", "ArrowLeft", "Space");
      for (const tab of ["Study", "Edit", "Share"]) {
        await player.button(tab).click();
        await audit(player, tab);
      }
      await player.follow(LAST_SLIDE);
      await player.press("a");
      await player.follow("#/daily");
      await audit(player, "daily");
      for (const route of [
        "train",
        "progress",
        "trainer?game=cube&name=reading",
        "puzzles?game=blocks",
      ]) {
        await player.follow(`#/${route}`);
        await audit(player, route);
      }
      await player.follow("#/history");
      await player.page.locator(".past .watch").waitFor();
      await audit(player, "history");
      await player.page.locator(".past .watch").click();
      await player.page.locator(".timeline").waitFor();
      await audit(player, "viewer");
    });

    test("axe finds no fault in a match", async ({ player }) => {
      await player.open("#/versus?game=stones");
      await audit(player, "rivals");
      await player.follow("#/versus?game=blocks&against=local&wins=1");
      await audit(player, "two players");
      await player.press("Enter");
      await loseMatch(player, "w");
      await audit(player, "result");
    });

    test("axe finds no fault in a hint, a review, a second try or the coach's play", async ({
      player,
    }) => {
      await player.start("#/blocks?seed=5");
      await player.press("h", "h", "h");
      await player.page.locator(".plan-line").waitFor();
      await audit(player, "hint");
      await player.playOut(() => player.press("Space"));
      await player.page.getByRole("link", { name: "Review with the coach" }).click();
      await player.button("Learn from your mistakes").waitFor();
      await audit(player, "review");
      await player.button("Learn from your mistakes").click();
      await audit(player, "second try");
      await player.follow("#/practice?game=stones&mode=classic&deal");
      await expect(player.page.locator(".reason").first()).not.toBeEmpty();
      await audit(player, "ranking");
      await player.follow("#/stones?watch");
      await audit(player, "watching");
    });

    test("axe finds no fault in any game", async ({ player }) => {
      await player.withBlankWebgl();
      await player.prefer({ pad: "shown" });
      await player.open("#/");
      for (const game of GAMES) {
        await player.follow(`#/${game}?seed=1`);
        await audit(player, `${game}, with help`);
        await player.press("Enter", "Space", "a", "r");
        await audit(player, `${game}, playing`);
      }
      await player.press("Escape");
      await audit(player, "paused");
      await player.follow(LAST_SLIDE);
      await player.press("a");
      await audit(player, "over");
    });
  });
}

test("Tab reaches every control, and shows where it is", async ({ player }) => {
  await player.withBlankWebgl();
  await player.open("#/");
  for (const route of [
    "#/blocks",
    "#/cube?seed=1",
    "#/practice?game=cube",
    "#/daily",
    "#/history",
    "#/stones",
  ]) {
    expect(await missedByTab(player, ".screen")).toEqual([]);
    await player.follow(route);
  }
  await player.press("Enter", "Escape");
  expect(await missedByTab(player, ".screen")).toEqual([]);
  await player.button("Settings").press("Enter");
  await player.page.locator("dialog .field").first().waitFor();
  expect(await missedByTab(player, "dialog")).toEqual([]);
});

test("keys alone choose a mode and a level, and play", async ({ player }) => {
  await player.open("#/");
  await player.page.locator(".game-card.stones").focus();
  await player.press("ArrowRight", "Enter");
  await player.button("Higher level").focus();
  await player.press("Enter", "Space");
  await expect(player.gauge("level")).toHaveText("3");
  await player.page.getByRole("link", { name: "Marathon" }).focus();
  await player.press("ArrowRight", "Enter");
  await expect.poll(() => player.state()).toMatchObject({ mode: "sprint" });
  await player.press("Enter");
  await player.awaitCountdown();
  await player.press("Space");
  expect(await player.state()).toMatchObject({ phase: "playing", moves: 1 });
});

test("the cube is labelled tables, and each move is announced", async ({ player }) => {
  const cellsOf = (name: string) => player.page.getByRole("table", { name }).getByRole("cell");
  await player.withoutWebgl();
  await player.open(LONE_TILE);
  await expect(cellsOf("Back")).toHaveText(Array(9).fill("empty"));
  await expect(cellsOf("Middle").nth(4)).toHaveText("64");
  await player.press("e");
  await player.wait(SETTLE_MS);
  await expect(cellsOf("Front").nth(4)).toHaveText("64");
  const words = (await player.page.locator("[aria-live=polite]").textContent()) ?? "";
  expect(words).toMatch(/^Toward\. Score 0\. New: .*\. Free cells: 24\.$/);
  const dealt = [...words.matchAll(/(\d+) at (\w+), row (\d), column (\d)/g)];
  expect(dealt).toHaveLength(2);
  for (const [, tile = "", layer = "", row, column] of dealt) {
    await expect(cellsOf(layer).nth((Number(row) - 1) * 3 + Number(column) - 1)).toHaveText(tile);
  }
});
