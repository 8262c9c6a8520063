// Seeded random keys and clicks on every screen. Any page error fails the test.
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
  "#/replay",
  "#/review",
];

// Runs in the page. A link is followed, but the route soon comes back, so that it gets its share.
async function meddle([route, seed, actions]: readonly [string, number, number]): Promise<number> {
  const KEYS =
    "ArrowLeft ArrowRight ArrowUp ArrowDown Space Enter Escape Backspace Home End " +
    "KeyH KeyH KeyC KeyX KeyZ KeyQ KeyE KeyU KeyP KeyR Comma Period";
  let state = seed;
  const pick = <T>(items: T[]): T => {
    state = (state * 48271) % 2147483647;
    return items[state % items.length];
  };
  // Nested timers would each wait 4 ms.
  const nextTask = (): Promise<unknown> =>
    new Promise((done) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = done;
      port2.postMessage(null);
    });
  const visibleControls = (): HTMLElement[] =>
    [...document.querySelectorAll<HTMLElement>("a, button")].filter(
      (control) =>
        control.checkVisibility() &&
        !/Export|Download|Copy|Import|Open a/.test(control.textContent),
    );
  let clicks = 0;
  for (let count = 0; count < actions; count++) {
    // A screen is empty while its replay is unpacked, and a slow machine would spend turns on it.
    while (document.querySelector(".screen:empty")) {
      await nextTask();
    }
    const controls = pick([true, false, false]) ? visibleControls() : [];
    if (controls.length > 0) {
      pick(controls).click();
      clicks++;
    } else {
      const code = pick(KEYS.split(" "));
      for (const type of pick([
        ["keydown", "keyup"],
        ["keydown", "keyup"],
        ["keydown"],
        ["keyup"],
      ])) {
        document.activeElement?.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
      }
    }
    await window.testClock.run(pick([0, 20, 150, 900]), 300);
    await nextTask();
    if (count % 25 === 24 && !location.hash.startsWith(route.split("?")[0])) {
      location.hash = route;
    }
  }
  return clicks;
}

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
