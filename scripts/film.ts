// Films the three games side by side, as docs/pictures/games.gif. The page's clock moves only
// between frames, so a slow machine makes as smooth a film as a fast one.
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium, type Page } from "@playwright/test";
import { installClock } from "../tests/outside/clock";
import { chromiumOptions } from "./chromium";

const SITE = pathToFileURL(resolve("build/site/index.html")).href;
const FOLDER = "build/film";
const FRAME_MS = 80;
const FRAMES = 156;

interface Reel {
  route: string;
  /** Each is pressed at its frame. */
  keys: Record<number, string>;
  /** Game time that passes before the first frame. */
  lead: number;
  night?: boolean;
}

const CHAIN = "GYYYBB GRRBGR GBYRBB RRBYBG RBYGGR GBGBBB RGGYYR RYRYBR YRRBBY".replaceAll(
  " ",
  "\n",
);
const POSITION = `game: stones\nmode: classic\nqueue: GR BY YY\nboard:\n${CHAIN}`;
const SLIDES = ["ArrowLeft", "ArrowDown", "KeyQ", "ArrowRight", "ArrowDown", "KeyQ"];
const FRAMES_A_SLIDE = 6;

const REELS: Reel[] = [
  {
    route: `#/stones?seed=3&position=${encodeURIComponent(POSITION)}`,
    keys: { 0: "Enter", 4: "ArrowLeft", 7: "ArrowLeft", 10: "ArrowDown", 12: "ArrowDown" },
    lead: 0,
  },
  { route: "#/blocks?mode=ultra&seed=4&watch", keys: {}, lead: 12_000, night: true },
  {
    route: "#/cube?seed=2",
    keys: Object.fromEntries(
      Array.from({ length: (3 * FRAMES) / FRAMES_A_SLIDE }, (_, slide) => [
        slide * FRAMES_A_SLIDE - 2 * FRAMES,
        SLIDES[slide % SLIDES.length] ?? "",
      ]),
    ),
    lead: 2 * FRAMES * FRAME_MS,
  },
];

// Runs in the page. The style sheet's animations would otherwise keep real time.
async function advance(duration: number): Promise<void> {
  await window.testClock.run(duration, duration);
  window.testClock.skipTimers(duration);
  for (const animation of document.getAnimations()) {
    animation.pause();
    animation.currentTime = Number(animation.currentTime) + duration;
    if (animation.currentTime >= Number(animation.effect?.getComputedTiming().endTime)) {
      animation.finish();
    }
  }
}

async function open(browser: Browser, { route, night }: Reel): Promise<Page> {
  const page = await browser.newPage({
    viewport: { width: 360, height: 580 },
    colorScheme: night ? "dark" : "light",
    locale: "en-GB",
  });
  await page.addInitScript(installClock);
  await page.goto(SITE);
  await page.evaluate(() => {
    for (const game of ["stones", "blocks", "cube"]) {
      localStorage.setItem(`tsubu.setting.${game}.help_seen`, "true");
    }
    localStorage.setItem("tsubu.setting.pad", '"hidden"');
  });
  await page.goto(SITE + route);
  await page.reload();
  await page.locator(route.includes("cube") ? ".solid canvas[data-engine]" : ".board").waitFor();
  return page;
}

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });
const browser = await chromium.launch(chromiumOptions());
for (const [index, reel] of REELS.entries()) {
  const page = await open(browser, reel);
  for (let frame = -Math.round(reel.lead / FRAME_MS); frame < FRAMES; frame++) {
    const key = reel.keys[frame];
    if (key) {
      await page.keyboard.press(key);
    }
    await page.evaluate(advance, FRAME_MS);
    if (frame >= 0) {
      await page.screenshot({ path: `${FOLDER}/${index}-${frame}.png` });
    }
  }
  await page.close();
}
await browser.close();

const inputs = REELS.flatMap((_, index) => [
  ...["-framerate", `1000/${FRAME_MS}`],
  ...["-i", `${FOLDER}/${index}-%d.png`],
]);
const filters =
  `hstack=inputs=${REELS.length},split[film][sample];[sample]palettegen[palette];` +
  "[film][palette]paletteuse=dither=none";
execFileSync("ffmpeg", ["-y", ...inputs, "-filter_complex", filters, "docs/pictures/games.gif"], {
  stdio: "ignore",
});
