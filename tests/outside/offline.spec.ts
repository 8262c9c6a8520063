// The served site: installing it, playing with no network, and moving from one build to the next.

import { chromium } from "@playwright/test";
import { chromiumOptions } from "../../scripts/chromium";
import { buildNamed, type Files, Host } from "./host";
import { test as base, expect, GAMES, type Player } from "./page";
import { useEveryPart } from "./parts";

const FOLDER = "/games/two%20words/";
const RUNNING = ["index.html", "script.js", "style.css", "cube.js"];

interface Fixtures {
  host: Host;
  build: (name: string) => Promise<Files>;
}

const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  build: ({}, use, info) => use((name) => buildNamed(name, info.outputPath(name))),
  host: async ({ build }, use) => {
    const host = new Host();
    host.folders[FOLDER] = await build("A");
    await host.listen();
    await use(host);
    host.close();
  },
});

test.use({ hasSound: true });

async function install(player: Player, host: Host, folder = FOLDER): Promise<void> {
  player.site = host.origin + folder;
  await player.open("#/");
  await player.page.evaluate(() => navigator.serviceWorker.ready);
  await expect
    .poll(() => player.page.evaluate(() => navigator.serviceWorker.controller?.scriptURL))
    .toBe(`${player.site}worker.js`);
}

/** The builds that the page, its script and its style sheet are of, such as "AAA". */
function running(player: Player): Promise<string> {
  return player.page.evaluate(() => {
    const style = getComputedStyle(document.documentElement).getPropertyValue("--of").trim();
    return `${Reflect.get(window, "pageOf")}${Reflect.get(window, "scriptOf")}${style}`;
  });
}

async function cubeScriptOf(player: Player): Promise<string> {
  await player.follow("#/cube?seed=1");
  await player.awaitSolid();
  const engine = await player.page.locator(".solid canvas").getAttribute("data-engine");
  return engine?.split(" ")[0] ?? "";
}

/** On a busy machine an update may outlast the page's patience, and then serves the next visit. */
async function reloadInto(player: Player, name: string): Promise<void> {
  await expect(async () => {
    await player.reload();
    expect(await running(player)).toBe(name.repeat(3));
  }).toPass({ timeout: 30_000 });
}

test("the browser finds the app installable, with icons of the sizes that it claims", async ({
  host,
}, info) => {
  // A private window installs nothing.
  const context = await chromium.launchPersistentContext(
    info.outputPath("profile"),
    chromiumOptions(),
  );
  try {
    const page = await context.newPage();
    await page.goto(host.origin + FOLDER);
    await page.evaluate(() => navigator.serviceWorker.ready);
    const browser = await context.newCDPSession(page);
    const { errors, data } = await browser.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    expect((await browser.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
    for (const { src, sizes } of JSON.parse(data ?? "").icons) {
      const drawn = await page.evaluate(async (address) => {
        const { width, height } = await createImageBitmap(await (await fetch(address)).blob());
        return `${width}x${height}`;
      }, src);
      expect(drawn).toBe(sizes);
    }
  } finally {
    await context.close();
  }
});

test("after one look at the home screen, every game plays with no network", async ({
  player,
  host,
}) => {
  host.redirects = true;
  await install(player, host);
  const browser = await player.page.context().newCDPSession(player.page);
  await browser.send("Network.clearBrowserCache");
  host.state = "down";
  for (const game of GAMES) {
    await player.start(`#/${game}?seed=1`);
    await player.press("ArrowLeft");
    expect(await player.state()).toMatchObject({ game, phase: "playing" });
  }
  await player.awaitSolid();
  await player.page.goto(player.site);
  await expect(player.page.locator(".game-card")).toHaveCount(GAMES.length);
});

test("every part loads with no network, though none was used before", async ({
  newPlayer,
  host,
}) => {
  const player = await newPlayer({ reducedMotion: "reduce" });
  await install(player, host);
  host.state = "down";
  await useEveryPart(player);
});

test("a network that never answers does not keep the page from opening", async ({
  player,
  host,
}) => {
  await install(player, host);
  host.state = "silent";
  await player.reload();
  expect(await running(player)).toBe("AAA");
});

test("B arrives with the saves, while a tab that is playing A goes on with A", async ({
  player,
  host,
  build,
}) => {
  await install(player, host);
  await player.follow("#/blocks?seed=1");
  await player.press("Enter", "Space", "Space");
  const before = await player.state();
  expect(before.moves).toBeGreaterThan(0);

  host.folders[FOLDER] = await build("B");
  const tab = await player.newTab();
  tab.site = player.site;
  await tab.open("#/");
  await reloadInto(tab, "B");
  expect(await cubeScriptOf(tab)).toBe("B");
  await tab.page.close();

  expect(await running(player)).toBe("AAA");
  expect(await player.state()).toMatchObject({ board: before.board, moves: before.moves });
  expect(await cubeScriptOf(player)).toBe("A");

  host.state = "down";
  await player.open("#/blocks?seed=1");
  expect(await running(player)).toBe("BBB");
  expect(await player.state()).toEqual({ ...before, phase: "paused" });
});

test("a host that is half updated leaves a player on the old build", async ({
  player,
  host,
  build,
}) => {
  await install(player, host);
  const [a, b] = [host.folders[FOLDER] ?? {}, await build("B")];
  const halves: Files[] = RUNNING.flatMap((file) => [
    { ...a, [file]: b[file] ?? "" },
    { ...b, [file]: a[file] ?? "" },
    { ...b, [file]: String(b[file]).slice(0, 800) },
  ]);
  for (const half of halves) {
    host.folders[FOLDER] = half;
    await player.reload();
    expect(await running(player)).toBe("AAA");
  }
  host.folders[FOLDER] = b;
  await reloadInto(player, "B");
});

test("only the last three builds are kept, and a host may go back", async ({
  player,
  host,
  build,
}) => {
  await install(player, host);
  for (const name of ["B", "C", "D", "B", "A"]) {
    host.folders[FOLDER] = await build(name);
    await reloadInto(player, name);
  }
  const countScripts = () =>
    player.page.evaluate(async () => {
      const shelf = await caches.open((await caches.keys())[0] ?? "");
      return (await shelf.keys("script.js", { ignoreSearch: true })).length;
    });
  await expect.poll(countScripts).toBe(3);
});

test("two copies on one host keep their own builds", async ({ player, host, build }) => {
  host.folders["/"] = await build("B");
  await install(player, host, "/");
  await install(player, host);
  host.state = "down";
  await player.reload();
  expect(await running(player)).toBe("AAA");
  player.site = `${host.origin}/`;
  await player.open("#/");
  expect(await running(player)).toBe("BBB");
});

test("another project that takes the address is shown, with its own files", async ({
  player,
  host,
}) => {
  await install(player, host);
  host.folders[FOLDER] = {
    "index.html": `<link rel="icon" href="data:,"><body><script src="script.js"></script>`,
    "script.js": `document.body.textContent = "Another project"`,
  };
  await player.page.reload();
  await expect(player.page.locator("body")).toHaveText("Another project");
});

test.describe("with no service worker", () => {
  test("a mixed first visit says so, and trying again gets past the browser's cache", async ({
    newPlayer,
    host,
    build,
  }) => {
    const [a, b] = [host.folders[FOLDER] ?? {}, await build("B")];
    for (const file of ["index.html", "script.js", "style.css", "en.js"]) {
      const player = await newPlayer({ serviceWorkers: "block" });
      player.site = host.origin + FOLDER;
      host.folders[FOLDER] = { ...b, [file]: a[file] ?? "" };
      await player.page.goto(player.site);
      await expect(player.page.getByRole("alert")).toContainText("being updated");
      host.folders[FOLDER] = b;
      await player.button("Try again").click();
      await player.page.locator(".screen").waitFor();
      expect(await running(player)).toBe("BBB");
    }
  });

  test("a page of A does not open a screen of B, and trying again brings B", async ({
    newPlayer,
    host,
    build,
  }) => {
    const player = await newPlayer({ serviceWorkers: "block" });
    player.site = host.origin + FOLDER;
    await player.open("#/stones");
    host.folders[FOLDER] = await build("B");
    await player.follow("#/daily");
    await expect(player.page.getByRole("alert")).toContainText("being updated");
    await player.button("Try again").click();
    await player.page.locator(".screen.daily").waitFor();
    expect(await running(player)).toBe("BBB");
  });

  test("a page of A plays the cube flat rather than run the cube script of B", async ({
    newPlayer,
    host,
    build,
  }) => {
    const player = await newPlayer({ serviceWorkers: "block" });
    player.site = host.origin + FOLDER;
    const b = await build("B");
    host.folders[FOLDER] = { ...host.folders[FOLDER], "cube.js": b["cube.js"] ?? "" };
    await player.open("#/cube?seed=1");
    await expect(player.page.locator(".solid-room[hidden]")).toHaveCount(1);
    await player.press("ArrowLeft");
    expect((await player.state()).moves).toBe(1);
    await expect(player.page.locator("canvas[data-engine]")).toHaveCount(0);
  });
});

test("from file:// no manifest is linked", async ({ player }) => {
  await player.open("#/");
  await expect(player.page.locator("link[rel=manifest]")).toHaveCount(0);
});
