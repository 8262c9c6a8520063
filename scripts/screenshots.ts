// Takes the pictures in docs/pictures from the built site.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "@playwright/test";
import { chromiumOptions } from "./chromium";
import { Server } from "./server";

interface Picture {
  name: string;
  route: string;
  keys: string[];
  night?: boolean;
  /** What to click after the keys. */
  clicks?: string[];
  /** What to wait for then. */
  moment?: string;
}

const SITE = pathToFileURL(resolve("build/site/index.html")).href;
const SETTLE_MS = 1500;
const MID_FLIGHT_MS = 100;

function from(game: string, fields: string, rows: string): string {
  const text = `game: ${game}\n${fields}\nboard:\n${rows.replaceAll(" ", "\n")}`;
  return `#/${game}?seed=3&position=${encodeURIComponent(text)}`;
}

const STEER = ["Enter", "ArrowDown", "ArrowDown", "ArrowUp"];
const STACK = "..OO...... .ZOO...T.. ZZSSOOTT.. ZSSTOOITI. JJTTTZIII. JLLLZZIII. JLSSZTIII.";
const SLIDES = ["ArrowLeft", "ArrowDown", "KeyQ", "ArrowRight", "ArrowDown"];

const CARELESS_GAME = Array.from({ length: 60 }, (_, piece) => {
  const shift = [-3, 4, 0, -5, 2, 5, -2, 1][piece % 8] ?? 0;
  return [...Array<string>(Math.abs(shift)).fill(shift < 0 ? "ArrowLeft" : "ArrowRight"), "Space"];
}).flat();

const left = (count: number): string[] => Array<string>(count).fill("ArrowLeft");
const right = (count: number): string[] => Array<string>(count).fill("ArrowRight");
const BRANCHING_LINE = [
  [...left(4), "Space", "Space", "KeyU", ...right(1), "Space", "KeyU", ...left(1), "Space"],
  [...right(4), "KeyX", "KeyX", "Space", "Space", "KeyU", "KeyX", ...right(1), "Space"],
].flat();

const PICTURES: Picture[] = [
  { name: "home", route: "#/", keys: [] },
  {
    name: "stones",
    route: from("stones", "queue: RB GY", "Y..... Y....G BR...G BRY.BR GGYRBR RRBRYY"),
    keys: STEER,
  },
  { name: "blocks", route: from("blocks", "queue: L I\nhold: T", STACK), keys: STEER, night: true },
  { name: "cube", route: "#/cube?seed=2", keys: Array(12).fill(SLIDES).flat(), night: true },
  { name: "practice", route: "#/practice?lesson=stones/both-ends", keys: [] },
  { name: "puzzles", route: "#/puzzles?game=blocks&seed=4", keys: [], moment: ".condition" },
  {
    name: "versus",
    route: "#/versus?game=stones&against=level:5&seed=2",
    keys: ["Enter"],
    moment: ".sky .shot",
  },
  {
    name: "study",
    route: "#/practice?game=blocks&mode=ultra&seed=3&deal",
    keys: BRANCHING_LINE,
    clicks: [".lesson-desk button:text-is('Study')", "button:text-is('Share')"],
  },
  {
    name: "review",
    route: "#/blocks?mode=ultra&seed=8",
    keys: ["Enter", ...CARELESS_GAME],
    clicks: [".card a[href^='#/review']"],
    moment: ".summaries",
  },
];

async function takeRoom(browser: Browser): Promise<void> {
  const server = await Server.start();
  const options = { viewport: { width: 1280, height: 720 }, locale: "en-GB" };
  const [host, guest] = [await browser.newPage(options), await browser.newPage(options)];
  await host.goto(`${server.url}#/versus?against=online&game=stones`);
  await host.getByLabel("Your name").fill("Aoi");
  await guest.goto(host.url());
  await guest.getByLabel("Your name").fill("Ren");
  await guest.keyboard.press("Enter");
  await host.locator("main").focus();
  await host.waitForTimeout(SETTLE_MS);
  await host.screenshot({ path: "docs/pictures/room.png" });
  await Promise.all([host.close(), guest.close(), server.stop()]);
}

const browser = await chromium.launch(chromiumOptions());
await takeRoom(browser);
for (const { name, route, keys, night, clicks, moment } of PICTURES) {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    colorScheme: night ? "dark" : "light",
    locale: "en-GB",
    // The home screen's cards then keep still.
    reducedMotion: name === "home" ? "reduce" : "no-preference",
  });
  await page.goto(SITE + route);
  await page.waitForSelector(".screen");
  for (const key of keys) {
    if (!(await page.locator(".overlay.over").isVisible())) {
      await page.keyboard.press(key);
      await page.waitForFunction(() => !Reflect.get(window.tsubu.state() ?? {}, "countdown"));
    }
  }
  for (const target of clicks ?? []) {
    await page.locator(target).click();
    await page.mouse.move(0, 0);
  }
  await page
    .locator(moment ?? ".screen")
    .first()
    .waitFor({ timeout: 120_000 });
  await page.waitForTimeout(name === "versus" ? MID_FLIGHT_MS : SETTLE_MS);
  await page.screenshot({ path: `docs/pictures/${name}.png` });
  await page.close();
}
await browser.close();
