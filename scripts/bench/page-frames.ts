// Frames: the script time in each during busy play, how soon a key shows, and that idle screens
// draw none. SCREENS keeps only the rows of script time whose names contain it.
import type { Browser, Page } from "@playwright/test";
import { BUSY_KEYS, GAMES, type Game, newTab, phaseOf, visit, withBrowser } from "./browser";
import { quantile, rounded } from "./common";

const PLAY_MS = 15_000;
const KEY_GAP_MS = 90;
const IDLE_MS = 3000;
// Long games, in modes with no countdown.
const GHOSTS: Record<Game, string> = {
  stones: "stones-standard",
  blocks: "blocks-marathon",
  cube: "cube-3x3x3-classic",
};
const SCRIPT_EVENTS = /^(FireAnimationFrame|EventDispatch|TimerFire|RunMicrotasks|FunctionCall)$/;

type Step = (page: Page) => Promise<void>;

/** Times are in microseconds. */
interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  /** The part of `dur` in which the thread ran. */
  tdur?: number;
}

/** The page's main thread's events, in order. */
async function trace(
  browser: Browser,
  page: Page,
  act: () => Promise<void>,
): Promise<TraceEvent[]> {
  const categories = ["devtools.timeline", "disabled-by-default-devtools.timeline", "v8.execute"];
  await browser.startTracing(page, { categories });
  await page.evaluate(() => console.timeStamp("main thread"));
  await act();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as {
    traceEvents: TraceEvent[];
  };
  const main = traceEvents.find(({ name }) => name === "TimeStamp");
  return traceEvents
    .filter(({ pid, tid }) => pid === main?.pid && tid === main.tid)
    .sort((a, b) => a.ts - b.ts);
}

// A frame is charged for all script since the one before: key handlers and timers too.
function scriptTimes(events: TraceEvent[]): number[] {
  const frames = [];
  let spent = 0;
  let countedUntil = 0;
  for (const { name, ts, dur = 0, tdur = dur } of events) {
    if (name === "PrePaint" && spent > 0) {
      frames.push(spent / 1000);
      spent = 0;
    } else if (SCRIPT_EVENTS.test(name) && ts + dur > countedUntil) {
      spent += tdur;
      countedUntil = ts + dur;
    }
  }
  return frames;
}

function describe(events: TraceEvent[]): Record<string, number> {
  const frames = scriptTimes(events);
  const tasks = events.filter(({ name }) => name === "RunTask");
  const longest = (times: (number | undefined)[]): number =>
    rounded(
      quantile(
        times.map((time = 0) => time / 1000),
        1,
      ),
    );
  return {
    frames: frames.length,
    median: rounded(quantile(frames, 0.5)),
    "99%": rounded(quantile(frames, 0.99)),
    "longest task": longest(tasks.map(({ tdur }) => tdur)),
    "with waiting": longest(tasks.map(({ dur }) => dur)),
  };
}

/** No two neighbours are alike, but for one pair that keeps the game going. */
function fullCube(): string {
  const cells = Array.from({ length: 64 }, (_, at) => 2 ** (1 + ((Math.max(at, 1) * 3) % 11)));
  const rows = Array.from({ length: 16 }, (_, row) => cells.slice(4 * row, 4 * row + 4).join(" "));
  const text = `game: cube\nsize: 4x4x4\nboard:\n${rows.join("\n")}`;
  return `#/cube?seed=1&position=${encodeURIComponent(text)}`;
}

// Runs in the page. Every call is made as before, but no pixel is filled, so that frames come as
// often as they would with a GPU.
function skipRasterising(): void {
  const { prototype } = WebGL2RenderingContext;
  for (const name of Object.keys(prototype).filter((key) => /^draw(Arrays|Elements)/.test(key))) {
    const counted = new Proxy(Reflect.get(prototype, name), {
      apply(draw, context: WebGL2RenderingContext, args: number[]) {
        const count = name.startsWith("drawArrays") ? 2 : 1;
        return Reflect.apply(
          draw,
          context,
          args.map((value, at) => (at === count ? 0 : value)),
        );
      },
    });
    Reflect.set(prototype, name, counted);
  }
}

async function playBusily(page: Page, game: Game, keys = BUSY_KEYS[game]): Promise<void> {
  if (game === "stones") {
    await page.keyboard.down("ArrowDown");
  }
  for (let count = 0, end = Date.now() + PLAY_MS; Date.now() < end; count++) {
    await page.keyboard.press(keys[count % keys.length] ?? "");
    await page.waitForTimeout(KEY_GAP_MS);
    if (count % keys.length === 0 && (await phaseOf(page)) === "over") {
      await page.keyboard.press("Enter");
    }
  }
}

async function solvePuzzles(page: Page): Promise<void> {
  for (let puzzle = 0; puzzle < 4; puzzle++) {
    await page.locator(".goal-strip .condition").first().waitFor();
    await page.keyboard.press("KeyH");
    await page.waitForTimeout(2000);
    await page.keyboard.press("Enter");
  }
}

async function openReplay(page: Page, game: Game): Promise<void> {
  await visit(page, "#/history");
  const replay = `tests/replays/${GHOSTS[game]}.tsubu`;
  await page.locator("input[type=file]").first().setInputFiles(replay);
}

async function reviewAndStep(page: Page): Promise<void> {
  await page.locator("a[href^='#/review']").first().click();
  await page.locator(".summaries").waitFor({ timeout: 120_000 });
  for (let step = 0; step < 20; step++) {
    await page.keyboard.press(step % 4 === 0 ? "ArrowDown" : "ArrowRight");
    await page.waitForTimeout(KEY_GAP_MS);
  }
}

async function askAndAskAgain(page: Page): Promise<void> {
  for (let turn = 0; turn < 6; turn++) {
    await page.keyboard.press("KeyH");
    await page.keyboard.press("KeyH");
    await page.locator(".coach-strip:not(.searching)").waitFor();
    await page.locator(".compare tbody button").first().click();
    await page.waitForTimeout(600);
  }
}

/** Opens the game that races one of the tests' replays, and waits for its ghost. */
async function raceGhost(page: Page, game: Game): Promise<void> {
  await openReplay(page, game);
  await page.getByRole("link", { name: "Race this game" }).click();
  await page.locator(".panel.ghost canvas").waitFor();
}

async function measureScript(browser: Browser): Promise<void> {
  const rows: Record<string, Record<string, number>> = {};
  const measure = async (route: string, act: Step, open?: Step): Promise<void> => {
    if (!route.includes(process.env.SCREENS ?? "")) {
      return;
    }
    const page = await newTab(browser);
    // Software WebGL draws a large cube so seldom that each frame would hold several moves.
    if (route.startsWith("#/cube")) {
      await page.setViewportSize({ width: 360, height: 480 });
    }
    await (open ? open(page) : visit(page, route));
    await page.keyboard.press("Enter");
    await page.waitForTimeout(1500);
    rows[route] = describe(await trace(browser, page, () => act(page)));
    await page.close();
  };
  for (const game of GAMES) {
    await measure(`#/${game}?seed=1`, (page) => playBusily(page, game));
    await measure(
      `#/${game} with a ghost`,
      (page) => playBusily(page, game),
      (page) => raceGhost(page, game),
    );
  }
  for (const game of ["stones", "blocks"] as const) {
    await measure(`#/versus?game=${game}&against=level:8&seed=1`, (page) => playBusily(page, game));
  }
  await measure("#/cube?size=4x4x4&seed=1", (page) => playBusily(page, "cube"));
  const moveAndTurn: Step = (page) => playBusily(page, "cube", ["KeyA", "Period", "KeyU", "Comma"]);
  await measure("#/cube with 64 tiles", moveAndTurn, (page) => visit(page, fullCube()));
  await measure("#/cube with 64 tiles, not rasterised", moveAndTurn, async (page) => {
    await page.addInitScript(skipRasterising);
    await visit(page, fullCube());
  });
  await measure("#/stones?mode=classic&watch", (page) => page.waitForTimeout(PLAY_MS));
  await measure("#/practice?game=blocks&mode=ultra&deal", askAndAskAgain);
  await measure("#/puzzles?game=stones", solvePuzzles);
  await measure("#/review of Blocks", reviewAndStep, (page) => openReplay(page, "blocks"));
  console.log("Milliseconds of script a frame");
  console.table(rows);
}

declare global {
  interface Window {
    shownInNextFrame: boolean[];
  }
}

// Runs in the page. Its frame callback is asked for after the page's own, so it sees the result.
function watchKeys(): void {
  const picture = (): string => {
    const canvas = document.querySelector<HTMLCanvasElement>("canvas.sprites");
    return canvas?.toDataURL() ?? document.querySelector("div.pieces")?.innerHTML ?? "";
  };
  window.shownInNextFrame = [];
  let state = JSON.stringify(window.tsubu.state());
  addEventListener("keydown", () => {
    const [before, stateBefore] = [picture(), state];
    state = JSON.stringify(window.tsubu.state());
    // A slide that changes nothing is no move, and has nothing to show.
    if (state !== stateBefore) {
      requestAnimationFrame(() => window.shownInNextFrame.push(picture() !== before));
    }
  });
}

async function measureKeysOn(page: Page, game: Game, name: string): Promise<void> {
  await page.waitForTimeout(1500);
  await page.evaluate(watchKeys);
  const keys = game === "cube" ? BUSY_KEYS.cube : ["ArrowLeft", "KeyX", "ArrowRight"];
  for (let press = 0; press < 30; press++) {
    await page.keyboard.press(keys[press % keys.length] ?? "");
    await page.waitForTimeout(450 + press);
  }
  const shown = await page.evaluate(() => window.shownInNextFrame);
  console.log(`${name}: ${shown.filter(Boolean).length} of ${shown.length} keys in the next frame`);
  await page.close();
}

async function measureKeys(browser: Browser): Promise<void> {
  // In practice nothing moves by itself, so any change is the key's.
  for (const game of GAMES) {
    const page = await newTab(browser);
    await visit(page, `#/practice?game=${game}&seed=1&deal`);
    await measureKeysOn(page, game, game);
  }
  // A ghost needs a real game. A pair is still between rows, but a piece of Blocks never is.
  for (const game of ["stones", "cube"] as const) {
    const page = await newTab(browser);
    await raceGhost(page, game);
    await page.keyboard.press("Enter");
    await measureKeysOn(page, game, `${game} with a ghost`);
  }
}

async function measureIdling(browser: Browser): Promise<void> {
  const screens: [route: string, keys: string[], settle: number][] = [
    ["#/", [], 22_000],
    ["#/history", [], 1000],
    ["#/blocks", [], 7000],
    ["#/blocks", ["Enter", "Space", "Escape"], 1000],
    ["#/stones", ["Enter", "Escape"], 1000],
    ["#/cube", ["KeyA"], 3000],
    ["#/practice", [], 1500],
  ];
  for (const [route, keys, settle] of screens) {
    const page = await newTab(browser);
    await visit(page, route);
    for (const key of keys) {
      await page.keyboard.press(key);
    }
    await page.waitForTimeout(settle);
    const events = await trace(browser, page, () => page.waitForTimeout(IDLE_MS));
    const frames = events.filter(({ name }) => /^(FireAnimationFrame|Paint)$/.test(name));
    console.log(`idle at ${[route, ...keys].join(" ")}: ${frames.length} frames in ${IDLE_MS} ms`);
    await page.close();
  }
}

export async function measureFrames(): Promise<void> {
  await withBrowser(async (browser) => {
    await measureScript(browser);
    if (!process.env.SCREENS) {
      await measureKeys(browser);
      await measureIdling(browser);
    }
  });
}
