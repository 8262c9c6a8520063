// A smoke test in WebKit, the engine of Safari and of every browser on an iPhone.
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { filesIn, Host } from "./host";
import { SITE, type State } from "./page";
import { json } from "./program";
import { KEY, WebKit } from "./webkit";

// The host answers for this name too, as the browser's proxy.
const PLAIN_HTTP = "http://tsubu.test/";

const host = new Host();
const browser = new WebKit();

const state = async (): Promise<State> =>
  (await browser.evaluate(() => window.tsubu.state())) as State;

const text = (): Promise<string | null> => browser.evaluate(() => document.body.textContent);

async function open(site: string, route: string): Promise<void> {
  await browser.goto(`${site}index.html${route}`);
  await expect
    .poll(() => browser.evaluate(() => document.querySelector(".screen main") !== null))
    .toBe(true);
}

async function expectGoodReplay(): Promise<void> {
  await browser.press("p");
  const { moves, board } = await state();
  const replay = await browser.evaluate(() => window.tsubu.replay());
  expect(moves).toBeGreaterThan(0);
  expect(json(["verify", "-"], replay ?? "")).toMatchObject({ moves, board });
}

/** What the real clipboard holds. */
async function pasted(): Promise<string | undefined> {
  await browser.goto("data:text/html,<textarea></textarea>");
  await browser.evaluate(() => document.querySelector("textarea")?.focus());
  await browser.press(`${KEY.control}v`);
  return browser.evaluate(() => document.querySelector("textarea")?.value);
}

test.describe.configure({ mode: "default" });

test.beforeAll(async () => {
  host.folders["/"] = filesIn(fileURLToPath(SITE));
  await host.listen();
  await browser.launch(test.info().outputPath("home"), new URL(host.origin).host);
});

test.afterAll(() => {
  browser.close();
  host.close();
});

test("Blocks plays, gives a hint, and comes back after a reload", async () => {
  await open(PLAIN_HTTP, "#/blocks?seed=1");
  const hasHint = (): Promise<boolean> =>
    browser.evaluate(() => document.querySelector(".coach-words .move-name") !== null);
  // The clock is real here, so a browser that stalls as it warms up pauses the game.
  await expect(async () => {
    await browser.press(KEY.enter, "x", " ", "h", "h");
    await expect.poll(hasHint).toBe(true);
  }).toPass({ timeout: 50_000 });
  await expectGoodReplay();
  const { board } = await state();
  await open(PLAIN_HTTP, "#/blocks?seed=1");
  expect(await state()).toMatchObject({ phase: "paused", board });
});

test("the cube slides, from file://", async () => {
  await open(SITE, "#/cube?seed=1");
  await browser.press("a", "s", "q", "d");
  await expectGoodReplay();
});

for (const isSecure of [true, false]) {
  test(`a replay's link is copied ${isSecure ? "in" : "outside"} a secure context`, async () => {
    const site = isSecure ? `${host.origin}/` : PLAIN_HTTP;
    await open(site, "#/blocks?seed=2");
    expect(await browser.evaluate(() => isSecureContext)).toBe(isSecure);
    await browser.press(KEY.enter);
    while ((await state()).phase !== "over") {
      await browser.press(" ");
    }
    await browser.click("Replay");
    await browser.click("Copy a link");
    await expect.poll(text).toContain("Copied.");
    expect(await pasted()).toContain(`${site}index.html#/replay?z=`);
  });
}
