// What a player waits for: the download, the first playable frame, a hint, and a review.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Browser, Page } from "@playwright/test";
import { GAMES, newTab, visit, withBrowser } from "./browser";
import { quantile, rounded, run, sum, TSUBU } from "./common";

const LOADS = 7;
const HINTS = 5;
const SETTLE_MS = 1000;

declare global {
  interface Window {
    playableAt: Promise<number>;
  }
}

// Runs in the page, before its scripts. A task queued from a frame runs once that frame is drawn.
function notePlayable(): void {
  window.playableAt = new Promise((resolve) => {
    const check = (): void => {
      if (window.tsubu?.state()) {
        setTimeout(() => resolve(performance.now()));
      } else {
        requestAnimationFrame(check);
      }
    };
    requestAnimationFrame(check);
  });
}

async function loadTime(browser: Browser, game: string, slowdown: number): Promise<number> {
  const page = await newTab(browser);
  // The browser is still closing the tab before, and setting this one up.
  await page.waitForTimeout(SETTLE_MS);
  const device = await page.context().newCDPSession(page);
  await device.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.addInitScript(notePlayable);
  await visit(page, `#/${game}`);
  const time = await page.evaluate(() => window.playableAt);
  await page.close();
  return time;
}

/** The gzipped size of each file that the page requests on its way to a playable frame. */
async function weighStart(browser: Browser, game: string, locale: string): Promise<number[]> {
  const page = await browser.newPage({ locale });
  const sizes: number[] = [];
  page.on("request", (request) => {
    if (request.url().startsWith("file:")) {
      sizes.push(gzipSync(new Uint8Array(readFileSync(new URL(request.url())))).length);
    }
  });
  await visit(page, `#/${game}`);
  await page.waitForTimeout(SETTLE_MS);
  await page.close();
  return sizes;
}

export async function measureLoading(): Promise<void> {
  await withBrowser(async (browser) => {
    const weights = [];
    for (const game of GAMES) {
      for (const locale of ["en", "ja"]) {
        const sizes = await weighStart(browser, game, locale);
        weights.push({ game, locale, files: sizes.length, bytes: sum(sizes) });
      }
    }
    console.log("Requested in order to start, gzipped");
    console.table(weights);
    const rows = [];
    for (const slowdown of [1, 4]) {
      for (const game of GAMES) {
        const times: number[] = [];
        for (let load = 0; load < LOADS; load++) {
          times.push(await loadTime(browser, game, slowdown));
        }
        const [median, longest] = [0.5, 1].map((share) => rounded(quantile(times, share)));
        rows.push({ game, slowdown, median, longest });
      }
    }
    console.log("Milliseconds from navigation to the first playable frame");
    console.table(rows);
  });
}

// Runs in the page.
function timeFirstHint(): Promise<number> {
  const start = performance.now();
  dispatchEvent(new KeyboardEvent("keydown", { code: "KeyH" }));
  return new Promise((resolve) => {
    const check = (): void => {
      if (document.querySelector(".coach-words p:not(.about)")) {
        resolve(performance.now() - start);
      } else {
        setTimeout(check);
      }
    };
    check();
  });
}

// Each is the first of its visit, so it includes starting the coach's thread.
async function hintTime(browser: Browser, game: string, seed: number): Promise<number> {
  const page = await newTab(browser);
  await visit(page, `#/${game}?seed=${seed}`);
  await page.keyboard.press("Enter");
  await page.waitForTimeout(1500);
  const time = await page.evaluate(timeFirstHint);
  await page.close();
  return time;
}

/** The seconds until the first verdict, and until the last. */
async function reviewTimes(page: Page, replay: string): Promise<number[]> {
  await visit(page, "#/history");
  await page.locator("input[type=file]").first().setInputFiles(replay);
  await page.locator(".replay-actions .primary").waitFor();
  const start = performance.now();
  await page.locator(".replay-actions .primary").click();
  await page.locator(".verdict").waitFor();
  const first = performance.now();
  await page.locator(".reviewing").waitFor({ state: "detached", timeout: 120_000 });
  return [first, performance.now()].map((time) => rounded((time - start) / 1000));
}

// A weak coach lasts 200 moves, and makes many that need a closer look.
const REVIEWED = [
  "stones --mode classic --nodes 30",
  "stones --mode standard --nodes 30",
  "blocks --mode ultra --nodes 30",
  "blocks --mode marathon --nodes 30",
  "cube --size 3x3x3 --nodes 30",
  "cube --size 4x4x4 --nodes 30",
  "cube --size 4x4x1 --nodes 30",
];

export async function measureWaits(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "tsubu-"));
  await withBrowser(async (browser) => {
    for (const game of GAMES) {
      const times: number[] = [];
      for (let seed = 1; seed <= HINTS; seed++) {
        times.push(await hintTime(browser, game, seed));
      }
      const [median, longest] = [0.5, 1].map((share) => rounded(quantile(times, share)));
      console.log(`first hint in ${game}: median ${median} ms, longest ${longest} ms`);
    }
    for (const args of REVIEWED) {
      const game = run(
        TSUBU,
        `sim ${args} --player coach --max-moves 200 --json --record ${folder}`,
      );
      const page = await newTab(browser);
      const [first, last] = await reviewTimes(page, join(folder, "1.tsubu"));
      console.log(
        `review of ${JSON.parse(game).moves} moves, ${args}: first verdict ${first} s, last ${last} s`,
      );
      await page.close();
    }
  });
  rmSync(folder, { recursive: true });
}
