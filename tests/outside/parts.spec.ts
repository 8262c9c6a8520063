// The parts of the page that load when they are first wanted, from file://.
import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { screensExports } from "../../scripts/bindings";
import { filesIn, Host } from "./host";
import { test as base, expect, type Player, SITE } from "./page";
import { useEveryPart } from "./parts";

const FOLDER = fileURLToPath(SITE);
const MOST_BYTES_TO_START = 170_000;
const FLAT_CUBE = `#/practice?position=${encodeURIComponent(`game: cube\nsize: 4x4x1\nboard:\n${". 2 . .\n".repeat(4)}`)}`;
const PART_FAILED = "Part of Tsubu could not be loaded";

const test = base.extend<{ host: Host }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  host: async ({}, use) => {
    const host = new Host();
    host.folders["/"] = filesIn(FOLDER);
    await host.listen();
    await use(host);
    host.close();
  },
});

test.use({ hasSound: true, serviceWorkers: "block" });

/** The names of the site's files that are requested from now on. */
function noteRequests(player: Player): string[] {
  const names: string[] = [];
  player.page.on("request", (request) => {
    if (request.url().startsWith(SITE)) {
      names.push(basename(new URL(request.url()).pathname));
    }
  });
  return names;
}

/** Moves the player to a copy of the site that lacks a part. The result puts the part back. */
function loseFile(player: Player, name: string): () => void {
  const copy = test.info().outputPath("site");
  cpSync(FOLDER, copy, { recursive: true });
  rmSync(join(copy, name));
  player.site = `${pathToFileURL(copy)}/`;
  // The browser itself logs a missing file as an error.
  player.page.removeAllListeners("console");
  return () => cpSync(join(FOLDER, name), join(copy, name));
}

/** Moves the player to a host that keeps a part from arriving, until the result is called. */
function delayFile(player: Player, host: Host, name: string): () => void {
  let arrive = (): void => {};
  host.delays[name] = new Promise<void>((done) => {
    arrive = done;
  });
  player.site = `${host.origin}/`;
  return arrive;
}

function goTo(player: Player, route: string): Promise<void> {
  return player.page.evaluate((hash) => location.assign(hash), route);
}

test("what a start loads calls nothing that comes with the screens", () => {
  const scripts = ["script.js", "cube-play.js", "settings.js", "gamepad.js"];
  const code = scripts.map((name) => readFileSync(join(FOLDER, name), "utf8")).join("");
  expect(screensExports()).toContain("page_import");
  expect(screensExports().filter((name) => new RegExp(`\\.${name}\\b`).test(code))).toEqual([]);
});

for (const language of ["en", "ja"]) {
  test(`Stones and Blocks start in ${language} on 170 KB, with no other part`, async ({
    newPlayer,
  }) => {
    const player = await newPlayer({ locale: language });
    const names = noteRequests(player);
    await player.open("#/stones");
    await player.follow("#/blocks");
    expect([...names].sort()).toEqual(
      ["index.html", `${language}.js`, "script.js", "style.css"].sort(),
    );
    const sizes = names.map((name) => gzipSync(readFileSync(join(FOLDER, name))).length);
    expect(sizes.reduce((a, b) => a + b)).toBeLessThanOrEqual(MOST_BYTES_TO_START);
  });
}

test("every part loads from file://, and only once", async ({ player }) => {
  const names = noteRequests(player);
  await player.open("#/stones");
  await useEveryPart(player);
  const scripts = readdirSync(FOLDER).filter(
    (name) => name.endsWith(".js") && name !== "worker.js",
  );
  expect(names.filter((name) => name.endsWith(".js")).sort()).toEqual(scripts.sort());
});

test("while a screen loads, another is on show and keys are kept for it", async ({
  player,
  host,
}) => {
  const arrive = delayFile(player, host, "practice.js");
  await player.open("#/stones");
  await player.page.evaluate(() => {
    const noteBlank = () => document.querySelector(".screen h1") ?? console.error("a blank page");
    new MutationObserver(noteBlank).observe(document.body, { childList: true, subtree: true });
  });
  await goTo(player, FLAT_CUBE);
  await player.page.locator("body[data-loading]").waitFor({ state: "attached" });
  await player.press("ArrowLeft", "ArrowRight");
  await expect(player.page.getByText("Loading…")).toBeVisible();
  arrive();
  await player.page.locator(".screen.practice").waitFor();
  expect(await player.state()).toMatchObject({ game: "cube", moves: 2 });
});

test("a screen that arrives after the player has left it is not shown", async ({
  player,
  host,
}) => {
  const arrive = delayFile(player, host, "daily.js");
  await player.open("#/stones");
  await goTo(player, "#/daily");
  await expect(player.page.getByText("Loading…")).toBeVisible();
  await player.press("Enter");
  await player.follow("#/blocks");
  const arrived = player.page.waitForEvent("requestfinished", (it) =>
    it.url().includes("daily.js"),
  );
  arrive();
  await arrived;
  await expect(player.page.locator("script[src*=daily]")).toHaveCount(0);
  expect(await player.state()).toMatchObject({ game: "blocks", phase: "title" });
});

test("the page says nothing until its own language has arrived", async ({ newPlayer, host }) => {
  const player = await newPlayer({ locale: "ja-JP" });
  const arrive = delayFile(player, host, "ja.js");
  await player.page.goto(`${player.site}index.html#/stones`, { waitUntil: "domcontentloaded" });
  await expect(player.page.locator("html")).toHaveAttribute("lang", "ja");
  expect(await player.page.locator("body").innerText()).toBe("");
  arrive();
  await expect(player.page.locator("h1")).not.toHaveText(/[a-z]/);
});

test("a screen that cannot be loaded says so, and opens once it can", async ({ player }) => {
  const restore = loseFile(player, "history.js");
  await player.open("#/history");
  await expect(player.page.getByRole("alert")).toContainText("Only part of Tsubu has arrived");
  await player.follow("#/stones");
  restore();
  await player.follow("#/history");
  await expect(player.page.locator(".screen.history")).toBeVisible();
});

test("without its words the page says so, in their language", async ({ newPlayer }) => {
  const player = await newPlayer({ locale: "ja-JP" });
  const restore = loseFile(player, "ja.js");
  await player.page.goto(`${player.site}index.html`);
  await expect(player.page.getByRole("alert")).toContainText("読み込めなかった");
  restore();
  await player.button("もう一度読み込む").click();
  await expect(player.page.locator(".screen.home")).toBeVisible();
});

test("if the other language cannot be loaded, the page stays in this one", async ({ player }) => {
  loseFile(player, "ja.js");
  await player.open("#/");
  await player.button("日本語").click();
  await expect(player.page.getByText(PART_FAILED)).toBeVisible();
  await expect(player.page.locator("html")).toHaveAttribute("lang", "en");
});

test("a hint without the coach's part says so, and can be asked for again", async ({ player }) => {
  const restore = loseFile(player, "analysis.js");
  await player.start("#/stones?seed=1");
  await player.press("h");
  await expect(player.page.getByText(PART_FAILED)).toBeVisible();
  restore();
  await player.press("h");
  await expect(player.page.locator(".coach-words p:not(.about)")).toBeVisible();
});

for (const name of ["sound.js", "cube.js"]) {
  test(`the cube is played without ${name}, and the player is told`, async ({ player }) => {
    loseFile(player, name);
    await player.open("#/cube?seed=1");
    await player.press("ArrowLeft");
    await expect(player.page.getByText(PART_FAILED)).toBeVisible();
    expect((await player.state()).moves).toBe(1);
  });
}
