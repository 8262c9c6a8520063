// Every control and gauge is in sight and legible, at each size and in both languages.
import { loseMatch } from "./matches";
import { misfits } from "./misfits";
import { expect, GAMES, type Player, SETTLE_MS, test } from "./page";
import { stackUntil } from "./stacker";

type Size = readonly [width: number, height: number];

// Phones are less their browsers' bars.
const DEVICES: { name: string; hasTouch: boolean; sizes: Size[] }[] = [
  {
    name: "phones",
    hasTouch: true,
    sizes: [
      [360, 640],
      [390, 664],
      [667, 375],
      [750, 342],
      [802, 293],
      [844, 390],
    ],
  },
  {
    name: "desktops",
    hasTouch: false,
    sizes: [
      [420, 640],
      [1280, 720],
      [1920, 1080],
    ],
  },
];

const MODES = {
  stones: ["standard", "rush", "classic", "survival"],
  blocks: ["marathon", "sprint", "ultra", "dig"],
};
const FIGURES = ["pace", "keys_a_piece", "finesse_faults", "attack_rate"];

// Runs in the page, whose animation frames are the test's. An observer still tells of a real one.
function settle(): Promise<void> {
  for (const animation of document.getAnimations()) {
    animation.cancel();
  }
  return new Promise((done) => {
    const observer = new ResizeObserver(() => {
      observer.disconnect();
      setTimeout(done);
    });
    observer.observe(document.body);
  });
}

// Runs in the page.
function inflateGauges(): void {
  const texts = { score: "1,234,567", attack_rate: "123.45", lines: "123", finesse_faults: "123" };
  for (const [name, text] of Object.entries(texts)) {
    for (const figure of document.querySelectorAll<HTMLElement>(`.panel.${name} .figure`)) {
      figure.textContent = text;
      figure.style.setProperty("--digits", String(text.length));
    }
  }
}

/** Looks at what is on screen in each size. The order alternates, which spares a resize. */
async function expectFit({ page }: Player, sizes: Size[], where: string): Promise<void> {
  const isAtLast = page.viewportSize()?.height === sizes.at(-1)?.[1];
  for (const [width, height] of isAtLast ? [...sizes].reverse() : sizes) {
    await page.setViewportSize({ width, height });
    await page.evaluate(settle);
    const faults = await page.evaluate(misfits);
    expect.soft(faults, `${where} at ${width}×${height}`).toEqual([]);
  }
}

async function lose(player: Player): Promise<void> {
  await player.page.keyboard.down("ArrowDown");
  await player.playOut(() => player.wait(10 * SETTLE_MS, SETTLE_MS));
  await player.page.keyboard.up("ArrowDown");
}

/** Changes settings as another tab would, so that the page need not be loaded again. */
function change(player: Player, settings: Record<string, string>): Promise<void> {
  return player.page.evaluate((all) => {
    for (const [name, value] of Object.entries(all)) {
      const key = `tsubu.setting.${name}`;
      localStorage.setItem(key, JSON.stringify(value));
      dispatchEvent(new StorageEvent("storage", { key, storageArea: localStorage }));
    }
  }, settings);
}

for (const { name, hasTouch, sizes } of DEVICES) {
  for (const locale of ["en", "ja"]) {
    test.describe(`on ${name} in ${locale}`, () => {
      test.use({ locale, hasTouch, firstVisit: true });

      for (const [game, modes] of Object.entries(MODES)) {
        test(`each mode of ${game} fits`, async ({ player }) => {
          const fit = (where: string) => expectFit(player, sizes, where);
          await player.store({ [`tsubu.best.${game}.${modes[0]}`]: "1234567" });
          await player.open("#/");
          for (const [index, mode] of modes.entries()) {
            await player.follow(`#/${game}?mode=${mode}&seed=1`);
            // The first card has the help on it, and the second has a race's figures.
            const hasCards = index < 2;
            await fit(`${mode}, title`);
            await player.press("Enter");
            await player.awaitCountdown();
            if (hasTouch) {
              await change(player, { pad: "hidden" });
              await fit(`${mode}, without the pad`);
              await change(player, { pad: "auto" });
            }
            if (hasCards) {
              await player.press("Space", "r", "Escape");
              await fit(`${mode}, paused`);
              await player.press("Escape");
              await lose(player);
              await fit(`${mode}, over`);
            }
          }
          await change(player, Object.fromEntries(FIGURES.map((it) => [`figure.${it}`, "shown"])));
          await player.follow(`#/${game}?mode=${modes[1]}`);
          await player.press("Enter");
          await player.awaitCountdown();
          await (game === "blocks" ? stackUntil(player) : lose(player));
          await fit("a result with every figure");
          const replay = await player.page
            .locator(".card a[href^='#/replay']")
            .getAttribute("href");
          await player.follow(`#/${game}?mode=${modes[1]}&ghost&${replay?.split("?")[1]}`);
          await player.page.locator(".panel.ghost canvas").waitFor({ state: "attached" });
          await fit("a ghost and every figure");
          await player.follow(`#/${game}?mode=${game === "blocks" ? "ultra" : "survival"}`);
          await player.page.evaluate(inflateGauges);
          await fit("the most gauges, late in a good game");
        });
      }

      test("the cube, the home screen and the settings fit", async ({ player }) => {
        const fit = (where: string) => expectFit(player, sizes, where);
        await player.withBlankWebgl();
        await player.store({ "tsubu.best.cube.4x4x4.classic": "1234567" });
        await player.open("#/");
        await fit("home");
        for (const size of ["3x3x3", "4x4x1", "4x4x4"]) {
          await player.follow(`#/cube?size=${size}&seed=1`);
          await fit(size);
        }
        await player.follow("#/cube?size=4x4x1&seed=1");
        await player.playOut(() => player.press("a", "s", "d", "w"));
        await fit("over");
        await player.page.locator(".card a[href*=ghost]").first().click();
        await player.page.locator(".panel.ghost canvas").waitFor({ state: "attached" });
        await fit("a ghost");
        await player.press("a", "r", "Escape");
        await fit("paused");
        await player.follow("#/");
        await player.page.locator(".streak").waitFor();
        await fit("home, with bests and a game in progress");
        await player.page.locator(".home header button").last().click();
        await player.page.locator(".field").first().waitFor();
        for (const tab of await player.page.locator(".settings header .segments button").all()) {
          await tab.dispatchEvent("click");
          await fit("settings");
        }
      });

      test("a match fits", async ({ player }) => {
        const fit = (where: string) => expectFit(player, sizes, where);
        await player.open("#/versus?game=blocks&against=local");
        await fit("the lobby for two");
        for (const game of Object.keys(MODES)) {
          await player.follow(`#/versus?game=${game}&against=level:8&wins=7`);
          await fit(`${game}, lobby`);
        }
        await player.follow("#/versus?game=blocks&against=level:8&wins=1");
        await player.press("Enter");
        await loseMatch(player, "Space");
        await fit("a result");
        await player.page.locator(".card a[href^='#/replay']").click();
        await player.page.locator(".timeline").waitFor();
        await fit("the viewer");
      });

      test("puzzles and trainers fit", async ({ player }) => {
        const fit = (where: string) => expectFit(player, sizes, where);
        await player.withBlankWebgl();
        await player.open("#/trainer?game=stones&name=sandwich");
        await fit("a form");
        await player.follow("#/trainer?game=cube&name=reading");
        await fit("reading");
        for (const query of ["game=stones&seed=21", "game=blocks&seed=5", "game=cube&seed=3"]) {
          await player.follow(`#/puzzles?${query}`);
          await player.page.locator(".goal-strip .condition").waitFor();
          await fit(query);
          await player.press("h");
          await fit(`${query}, shown`);
        }
        await player.follow("#/puzzles?game=blocks&mode=rush");
        await fit("a rush");
      });

      test("the coach and the arena fit", async ({ player }) => {
        const fit = (where: string) => expectFit(player, sizes, where);
        await player.withBlankWebgl();
        await player.open("#/daily");
        for (const game of GAMES) {
          await player.follow(`#/${game}?seed=1`);
          await player.press("Enter", "h", "h");
          await player.page.locator(".coach-words .move-name").waitFor();
          await fit(`${game}, hint`);
          await player.follow(`#/${game}?watch`);
          await fit(`${game}, watching`);
          await player.follow(`#/practice?game=${game}`);
          await fit(`${game}, lesson`);
        }
        await expect(player.page.locator(".view-tools")).toBeVisible();
        await player.follow("#/practice?game=blocks&mode=marathon&seed=1");
        await fit("a free board");
        await player.follow("#/blocks?seed=5");
        await player.press("Enter");
        await player.playOut(() => player.press("Space"));
        await player.page.locator(".card a[href^='#/replay']").click();
        await player.page.locator(".timeline").waitFor();
        await fit("viewer");
        await player.page.locator(".replay-actions .primary").click();
        await player.page.locator(".console > .primary").waitFor();
        await fit("review");
        await player.page.locator(".console > .primary").click();
        await fit("second try");
      });
    });
  }
}
