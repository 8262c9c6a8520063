// What release 9c1cd06 stored still opens. Every expected value is what that release showed.
import { cpSync, readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { test as base, expect, type Player, type State } from "./page";
import { PROGRAM } from "./program";
import { test as inShell } from "./shell";

const SAMPLES = fileURLToPath(new URL("../stores/9c1cd06", import.meta.url));
/** An hour after the last game in the browser's store. */
const NOW = Date.UTC(2026, 11, 21, 13);

interface BrowserStore {
  localStorage: Record<string, string>;
  indexedDB: Record<string, unknown>;
}

interface GameInProgress {
  route: string;
  state: State;
  /** The game that a restart interrupted. */
  before?: State;
}

const sample = (name: string): string => readFileSync(join(SAMPLES, name), "utf8");
const STORE: BrowserStore = JSON.parse(sample("browser.json"));
const IN_PROGRESS: Record<string, GameInProgress> = JSON.parse(sample("browser-games.json"));

// The release exported a game in progress as a replay, and now it is a save. This leaves what the
// two have in common: the time, the day, the header, the inputs and the clock.
function asEitherKind(game: string): string {
  return game
    .replace(/^playing/, "history")
    .replace(/\| tsubu (save|replay) 1|end (?=clock)| moves=.*| =\w{6}/g, "")
    .split(/[\s|]+/)
    .join(" ");
}

/** Each with the text under it, sorted. The ending is left out, since it depends on the order. */
function entriesOf(exported: string): string[] {
  const entries = exported.trimEnd().split(/\n(?!\|)/);
  return entries
    .filter((entry) => !entry.startsWith("end "))
    .map((entry) => (/^playing|over=no/.test(entry) ? asEitherKind(entry) : entry))
    .sort();
}

// Runs in the page, and makes the database as the release did.
function fillDatabase(entries: Record<string, unknown>): Promise<void> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("tsubu");
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore("history");
      for (const [key, value] of Object.entries(entries)) {
        store.put(value, key);
      }
    };
    request.onsuccess = () => resolve(request.result.close());
    request.onerror = () => reject(request.error);
  });
}

const test = base.extend({
  player: async ({ newPlayer }, use) => {
    const player = await newPlayer({ timezoneId: "UTC" });
    await player.store(STORE.localStorage);
    await player.page.evaluate(fillDatabase, STORE.indexedDB);
    await player.page.addInitScript((now) => window.testClock.sleep(now - Date.now()), NOW);
    await player.withoutWebgl();
    await use(player);
    await expect(player.page.locator(".notices .toast")).toHaveCount(0);
  },
});

async function expectState(player: Player, state: Partial<State>, name?: string): Promise<void> {
  await expect.poll(() => player.state(), { message: name }).toMatchObject({ ...state });
}

async function visit(player: Player, route: string, screen: string): Promise<void> {
  await player.follow(route);
  await player.page.locator(screen).waitFor();
}

test("the release's games in progress are offered, and resume as they were", async ({ player }) => {
  await player.open("#/");
  const offers = player.page.getByRole("link", { name: /Continue/ });
  await expect(offers).toContainText(["Continue · 120", "Continue · 14,056", "Continue · 512"]);
  for (const [index, name] of ["with a seed", "of several pages", "with an undo"].entries()) {
    expect(await offers.nth(index).getAttribute("href")).toContain(IN_PROGRESS[name].route);
  }

  for (const [name, { route, state, before }] of Object.entries(IN_PROGRESS)) {
    await player.follow(route);
    await expectState(player, state, `the game ${name}`);
    const takeBack = player.button("Go back to the game before");
    await expect(takeBack).toHaveCount(before ? 1 : 0);
    if (before) {
      await takeBack.click();
      await expectState(player, before);
    }
  }
});

test("the release's save of several pages plays on, with its keys", async ({ player }) => {
  const { route, state } = IN_PROGRESS["of several pages"];
  await player.start(route);
  await player.wait(600);
  const column = await player.column();
  await player.press("j");
  expect(await player.column()).toBe(column - 1);
  await player.press("Space", "Escape");
  const later = await player.state();
  expect(later.moves).toBe(state.moves + 1);
  await player.reload();
  await expectState(player, later);
});

const PAST_GAMES: [game: string, modeAndBest: string, rows: string[]][] = [
  ["Stones", "Standard 120", ["0 Dec 20, 2026, 9:20 AM · 6 moves · 0:01"]],
  ["Blocks", "Marathon 14,056", ["214 Dec 20, 2026, 9:10 AM · 11 moves · 0:02"]],
  [
    "Blocks",
    "Sprint 0:20.80",
    [
      "76 Unfinished Dec 21, 2026, 10:50 AM · 2 moves · 0:00",
      "0:20.80 Best Dec 20, 2026, 9:30 AM · 105 moves · 0:20",
    ],
  ],
  [
    "Blocks",
    "Ultra 220",
    [
      "220 Best · Daily Dec 21, 2026, 10:40 AM · 11 moves · 0:02",
      "218 Daily Dec 20, 2026, 10:40 AM · 11 moves · 0:02",
    ],
  ],
  ["Cube", "4×4×4 Hard 428", []],
  [
    "Cube",
    "4×4×1 Classic 2,320",
    [
      "0 Sets no record Dec 20, 2026, 10:30 AM · 1 move",
      "2,320 Best Dec 20, 2026, 10:20 AM · 193 moves",
    ],
  ],
];

test("the release's bests and past games are listed, and a replay opens", async ({ player }) => {
  await player.open("#/history");
  const rows = player.page.locator(".past .watch");
  for (const [game, modeAndBest, expected] of PAST_GAMES) {
    await player.button(game).click();
    await player.button(modeAndBest).click();
    await expect(rows).toHaveText(expected, { useInnerText: true });
  }
  await rows.last().click();
  await player.page.locator(".timeline").waitFor();
  await player.press("End");
  await expectState(player, { game: "cube", moves: 193, score: 2320 });

  // A bookmark of a past game still leads to it.
  await player.follow("#/replay?id=1797759020800-blocks-1-105-8854");
  await expectState(player, { game: "blocks", mode: "sprint" });
});

test("the release's daily results, lessons, drills and settings show", async ({ player }) => {
  const { page } = player;
  await player.open("#/daily");
  // Today's result, the streak and the longest streak, for each game.
  await expect(page.getByRole("definition")).toHaveText("– 0 0 220 2 2 104 1 1".split(" "));

  await visit(player, "#/practice?game=blocks", ".practice");
  await expect(page.getByRole("link", { name: /Solved!/ })).toHaveText([/Your first line/]);
  await page.getByRole("link", { name: "Missed Dec 20, 2026, 9:10 AM" }).click();
  await expectState(player, { game: "blocks", board: ["....OO....", "....OO...."] });

  await visit(player, "#/", ".home");
  await expect(page.locator(".next-step")).toContainText("Today in");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "night");
  await player.button("Settings").click();
  const dialog = page.getByRole("dialog");
  const expectAmounts = async (amounts: Record<string, string>): Promise<void> => {
    for (const [name, value] of Object.entries(amounts)) {
      await expect(dialog.getByRole("spinbutton", { name })).toHaveValue(value);
    }
  };
  await expect(dialog.locator(".fields [aria-pressed=true]")).toHaveText(
    "English Night Reduced Seven Hidden On On Auto Auto Auto Auto On".split(" "),
  );
  await expectAmounts({ Music: "25", "Sound effects": "45" });
  await dialog.getByRole("button", { name: "Blocks", exact: true }).click();
  await expect(player.button("Remove J from Left")).toBeVisible();
  await expect(player.button("Remove C from Hold")).toHaveCount(0);
  await expectAmounts({ "Repeat delay": "70", "Repeat rate": "0", "Soft drop": "10" });
});

test("the page exports from the release's store what the release did", async ({ player }) => {
  await player.open("#/history");
  const download = player.page.waitForEvent("download");
  await player.button("Export all").click();
  const exported = readFileSync(await (await download).path(), "utf8");
  expect(entriesOf(exported)).toEqual(entriesOf(sample("browser.export")));

  const keptAside = Object.entries(STORE.localStorage).filter(([key]) => key.includes(".kept."));
  const stored = await player.page.evaluate(() => Object.entries(localStorage));
  expect(stored).toContainEqual(keptAside[0]);
});

inShell("the terminal exports from the release's store what the release did", ({ shell }) => {
  cpSync(join(SAMPLES, "terminal"), shell.folder, { recursive: true });
  for (const line of sample("terminal.times").trimEnd().split("\n")) {
    const [milliseconds, path] = line.split(" ");
    // The middle of the millisecond, so that rounding cannot reach the one before.
    const seconds = (Number(milliseconds) + 0.5) / 1000;
    utimesSync(join(shell.folder, path), seconds, seconds);
  }
  const exported = shell.run('"$PROGRAM" export', {
    PROGRAM,
    XDG_DATA_HOME: join(shell.folder, "data"),
    XDG_STATE_HOME: join(shell.folder, "state"),
  });
  expect(entriesOf(exported)).toEqual(entriesOf(sample("terminal.export")));
  expect(exported.match(/^playing /gm)).toHaveLength(9);
});
