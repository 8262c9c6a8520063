// Puzzles: a thousand in a row, their ratings against short-sighted solvers, and the wait for a first.
import type { Browser } from "@playwright/test";
import { GAMES, newTab, visit, withBrowser } from "./browser";
import { jsonLines, quantile, rounded, run, TSUBU, tool } from "./common";

const IN_A_ROW = 1000;
const VISITS = 15;

interface Puzzle {
  position: string;
  rating: number;
  themes: string[];
}

function measureRun(game: string): void {
  const began = performance.now();
  const puzzles = jsonLines<Puzzle>(run(TSUBU, `puzzles ${game} --count ${IN_A_ROW} --json`));
  const each = (performance.now() - began) / IN_A_ROW;
  const themes = puzzles.flatMap((puzzle) => puzzle.themes);
  const commonest = Math.max(...themes.map((one) => themes.filter((it) => it === one).length));
  const ratings = [0.05, 0.95].map((share) =>
    quantile(
      puzzles.map(({ rating }) => rating),
      share,
    ),
  );
  const different = new Set(puzzles.map(({ position }) => position)).size;
  console.log(
    `${game}: ${rounded(each)} ms each, ${different} different, commonest theme ${commonest}, ratings ${ratings.join(" to ")}`,
  );
}

async function firstWait(browser: Browser, game: string): Promise<number> {
  const page = await newTab(browser);
  await visit(page, "#/");
  const time = await page.evaluate(async (route) => {
    const began = performance.now();
    location.assign(route);
    while (!document.querySelector(".goal-strip .condition")) {
      await new Promise((done) => setTimeout(done, 5));
    }
    return performance.now() - began;
  }, `#/puzzles?game=${game}`);
  await page.close();
  return time;
}

export async function measurePuzzles(): Promise<void> {
  for (const game of GAMES) {
    measureRun(game);
    console.log(run(tool("puzzle_ratings"), game));
  }
  await withBrowser(async (browser) => {
    for (const game of GAMES) {
      const times: number[] = [];
      while (times.length < VISITS) {
        times.push(await firstWait(browser, game));
      }
      const [median, longest] = [0.5, 1].map((share) => rounded(quantile(times, share)));
      console.log(`${game}: a first puzzle in ${median} ms, and ${longest} at most`);
    }
  });
}
