// A smoke test in Firefox, which has no WebGL when headless and so also tries the cube's flat view.
import { expect, test } from "@playwright/test";
import { type Browser, type KeyInput, launch, type Page } from "puppeteer-core";
import { findProgram } from "../../scripts/chromium";
import { SITE, type State } from "./page";
import { json } from "./program";

// Firefox calls its makers' services as it starts. A test needs none of them.
const OFFLINE = {
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "dom.push.connection.enabled": false,
};

let browser: Browser;
let page: Page;
let problems: string[];

const state = async (): Promise<State> =>
  (await page.evaluate(() => window.tsubu.state())) as State;

async function open(route: string): Promise<void> {
  await page.goto(`${SITE}index.html${route}`);
  await page.waitForSelector(".screen main");
}

async function press(...keys: KeyInput[]): Promise<void> {
  for (const key of keys) {
    await page.keyboard.press(key);
  }
}

async function expectGoodReplay(): Promise<void> {
  await press("Escape");
  const { moves, board } = await state();
  const replay = await page.evaluate(() => window.tsubu.replay());
  expect(moves).toBeGreaterThan(0);
  expect(json(["verify", "-"], replay ?? "")).toMatchObject({ moves, board });
}

test.describe.configure({ mode: "default" });

test.beforeAll(async () => {
  const executablePath = process.env.FIREFOX ?? findProgram(["firefox-esr", "firefox"]);
  browser = await launch({ browser: "firefox", executablePath, extraPrefsFirefox: OFFLINE });
});

test.afterAll(() => browser.close());

test.beforeEach(async () => {
  problems = [];
  page = await browser.newPage();
  page.on("pageerror", (error) => problems.push(String(error)));
  await page.setViewport({ width: 1280, height: 720 });
});

test.afterEach(async () => {
  await page.close();
  expect(problems).toEqual([]);
});

test("Stones drops a pair, and draws it", async () => {
  await open("#/stones?seed=1");
  await press("Enter", "ArrowLeft");
  await page.keyboard.down("ArrowDown");
  await expect.poll(async () => (await state()).moves).toBeGreaterThan(0);
  await page.keyboard.up("ArrowDown");
  expect((await page.$$(".stones-board .stone")).length).toBeGreaterThanOrEqual(2);
  await expectGoodReplay();
});

test("Blocks plays, gives a hint, and comes back after a reload", async () => {
  await open("#/blocks?seed=1");
  await press("Enter", "KeyX", " ", "KeyH", "KeyH");
  await page.waitForSelector(".coach-words .move-name");
  await expectGoodReplay();
  const { board } = await state();
  await page.reload();
  await page.waitForSelector(".screen main");
  expect(await state()).toMatchObject({ phase: "paused", board });
});

test("the cube slides, and draws every tile", async () => {
  await open("#/cube?seed=1");
  await press("KeyA", "KeyS", "KeyQ", "KeyD");
  const tiles = (await state()).board.filter(Boolean).length;
  await expect.poll(async () => (await page.$$(".tiles > :not([hidden])")).length).toBe(tiles);
  await expectGoodReplay();
});
