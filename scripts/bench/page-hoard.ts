// What a long history costs: opening home and the history, and saving a move, with nothing stored
// and with ten thousand past games and a thousand drills.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { BUSY_KEYS, newTab, SITE, visit, withBrowser } from "./browser";
import { quantile, rounded } from "./common";

const PAST_GAMES = 10_000;
const DRILLS = 1000;
const VISITS = 7;
const MOVES = 400;
const FIRST_TIME = Date.UTC(2026, 0);

function quoted(text: string): string {
  return text.replace(/^(?=.)/gm, "| ");
}

/** As docs/formats.md has it. */
function check(text: string): string {
  let hash = 0x811c9dc5;
  for (const letter of `${text.trim().split(/\s+/).join(" ")} `) {
    hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  }
  return (hash & 0xffffff).toString(16).padStart(6, "0");
}

// All of the games are of one mode, which is the worst for the history's list and plot.
function hoard(): string {
  const replay = quoted(readFileSync("tests/replays/cube-3x3x3-party.tsubu", "utf8"));
  const times = (count: number): number[] =>
    Array.from({ length: count }, (_, index) => FIRST_TIME + index * 60_000);
  const drill = (index: number): string => {
    const row = index
      .toString(4)
      .padStart(6, "0")
      .replace(/\d/g, (digit) => "RGBY"[+digit] ?? "");
    return quoted(`game: stones\nboard:\n${row}\n`);
  };
  const entries = [
    ...times(PAST_GAMES).map((time) => `history ${time} - began=${time - 1}\n${replay}`),
    ...times(DRILLS).map((time, index) => `drill ${time}\n${drill(index)}`),
  ];
  const text = `tsubu export 1\n${entries.join("")}end`;
  return `${text} =${check(text)}\n`;
}

// Runs in the page. A task queued from a frame runs once that frame is drawn.
function timeOpening([route, selector]: readonly [string, string]): Promise<number> {
  const start = performance.now();
  location.hash = route;
  return new Promise((resolve) => {
    const look = (): void => {
      if (document.querySelector(selector)) {
        setTimeout(() => resolve(performance.now() - start));
      } else {
        requestAnimationFrame(look);
      }
    };
    requestAnimationFrame(look);
  });
}

// Runs in the page. Each key's handler makes the move and saves it.
function timeMoves([keys, count]: readonly [string[], number]): number {
  const start = performance.now();
  for (let move = 0; move < count; move++) {
    const code = keys[move % keys.length];
    dispatchEvent(new KeyboardEvent("keydown", { code }));
    dispatchEvent(new KeyboardEvent("keyup", { code }));
  }
  return (performance.now() - start) / count;
}

async function measure(page: Page): Promise<Record<string, number>> {
  const times: Record<string, number[]> = { history: [], home: [], move: [] };
  for (let round = 0; round < VISITS; round++) {
    await page.goto("about:blank");
    await page.goto(`${SITE}#/daily`);
    await page.waitForTimeout(500);
    times.history?.push(await page.evaluate(timeOpening, ["#/history", ".past"] as const));
    times.home?.push(await page.evaluate(timeOpening, ["#/", ".home"] as const));
    await page.evaluate(timeOpening, ["#/cube?size=4x4x4&seed=1&new", ".play"] as const);
    await page.waitForTimeout(1000);
    times.move?.push(await page.evaluate(timeMoves, [BUSY_KEYS.cube, MOVES] as const));
  }
  const medians = Object.entries(times).map(([name, all]) => [name, rounded(quantile(all, 0.5))]);
  return Object.fromEntries(medians);
}

export async function measureHoard(): Promise<void> {
  await withBrowser(async (browser) => {
    const empty = await newTab(browser);
    const rows = { empty: await measure(empty), full: {} };
    await empty.close();
    const page = await newTab(browser);
    await visit(page, "#/history");
    const file = { name: "hoard.txt", mimeType: "text/plain", buffer: Buffer.from(hoard()) };
    const start = performance.now();
    await page.locator("input[type=file]").last().setInputFiles(file);
    console.log(await page.locator(".outcome .toast").textContent({ timeout: 120_000 }));
    console.log(`imported in ${rounded((performance.now() - start) / 1000)} s`);
    rows.full = await measure(page);
    console.log("Median milliseconds");
    console.table(rows);
  });
}
