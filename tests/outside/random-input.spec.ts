// Seeded random keys and clicks on every screen. Any page error fails the test.
import { meddle } from "./meddle";
import { expect, test } from "./page";

const ACTIONS = 400;

const ROUTES = [
  "#/",
  "#/stones?mode=classic",
  "#/blocks?mode=ultra",
  "#/blocks?watch",
  "#/cube?mode=party",
  "#/cube?size=4x4x1&watch",
  "#/practice?game=stones",
  "#/practice?game=blocks&mode=marathon&deal",
  "#/practice?game=cube",
  "#/versus?game=stones",
  "#/versus?game=blocks&against=local",
  "#/puzzles?game=stones",
  "#/puzzles?game=cube&mode=rush",
  "#/trainer?game=blocks&name=finesse",
  "#/trainer?game=cube&name=reading",
  "#/train",
  "#/daily",
  "#/history",
  "#/playing",
  "#/replay",
  "#/review",
];

test.use({ hasSound: true });

for (const [index, start] of ROUTES.entries()) {
  test(`${start} stands up to random input`, async ({ player }) => {
    await player.withoutWebgl();
    await player.watchClipboard();
    await player.start("#/blocks?seed=5");
    await player.playOut(() => player.press("Space"));
    const replay = await player.page.locator(".card a[href^='#/replay']").getAttribute("href");
    const route = /replay|review/.test(start) ? `${start}?${replay?.split("?")[1]}` : start;
    await player.follow(route);
    const seed = Number(process.env.RANDOM_INPUT_SEED ?? 1) * 1000 + index;
    expect(await player.page.evaluate(meddle, [route, seed, ACTIONS] as const)).toBeGreaterThan(50);
    await expect(player.page.locator(".screen")).toBeVisible();
    // Refusing a key that cannot be bound is the one notice that reports no fault.
    const faults = player.page.locator(".notices .toast", { hasNotText: "cannot be bound" });
    await expect(faults).toHaveText([]);
  });
}
