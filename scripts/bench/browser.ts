// The built site in Chromium, from local files, as a returning player has it.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium, type Page } from "@playwright/test";
import { chromiumOptions } from "../chromium";

export const SITE = pathToFileURL(resolve("build/site/index.html")).href;
export const GAMES = ["stones", "blocks", "cube"] as const;
export type Game = (typeof GAMES)[number];

export async function withBrowser(use: (browser: Browser) => Promise<void>): Promise<void> {
  const browser = await chromium.launch(chromiumOptions());
  try {
    await use(browser);
  } finally {
    await browser.close();
  }
}

/** A tab with a profile of its own, so with nothing cached. */
export async function newTab(browser: Browser): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en-GB" });
  page.on("pageerror", (error) => {
    throw error;
  });
  return page;
}

export async function visit(page: Page, route: string): Promise<void> {
  await page.goto(SITE + route);
  // waitForSelector() would give a handle, which keeps the screen from being collected.
  await page.locator(".screen").waitFor();
}

/** Keys that keep each game going, round and round. */
export const BUSY_KEYS: Record<Game, string[]> = {
  stones: "ArrowLeft KeyX ArrowLeft ArrowRight KeyZ ArrowRight ArrowRight KeyX ArrowLeft".split(
    " ",
  ),
  blocks: [-4, 4, -2, 2, 0].flatMap((shift) => [
    "KeyX",
    ...Array<string>(Math.abs(shift)).fill(shift < 0 ? "ArrowLeft" : "ArrowRight"),
    "Space",
  ]),
  cube: "KeyA KeyS KeyQ KeyD KeyS KeyE".split(" "),
};

export function phaseOf(page: Page): Promise<string | undefined> {
  return page.evaluate(() => (window.tsubu.state() as { phase: string } | null)?.phase);
}
