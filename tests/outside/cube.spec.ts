// The cube's two views, and the ways of looking into it.
import { expect, fromPosition, type Player, SETTLE_MS, test } from "./page";
import { difference, greyCells } from "./pictures";
import { HUGE_TILES, LONE_TILE, LONE_TILE_AT } from "./positions";

test.use({ hasPixels: true });

// A 64 hidden in the middle of a full cube.
const BURIED = fromPosition(
  "cube",
  "size: 3x3x3",
  "2,2,2 2,2,2 2,2,2 8,8,8 8,64,8 8,8,8 512,512,512 512,512,512 512,512,512",
);

async function openSolid(player: Player, route: string): Promise<void> {
  await player.open(route);
  await player.awaitSolid();
}

async function picture(player: Player): Promise<number[]> {
  await player.wait(SETTLE_MS, SETTLE_MS / 2);
  return (await greyCells(player.page.locator(".solid canvas"), { columns: 2, rows: 2 })).flat();
}

/** Where a key takes the lone tile. The move is then undone. */
async function reach(player: Player, key: string): Promise<number> {
  await player.press(key);
  const { board } = await player.state();
  await player.press("u");
  return board.indexOf(64);
}

function tileCorners(player: Player, selector: string): Promise<string[]> {
  return player.page
    .locator(selector)
    .evaluateAll((tiles) => tiles.map((tile) => `${tile.textContent} ${tile.style.transform}`));
}

test.use({ viewport: { width: 800, height: 500 } });

test("a full cube takes a few draw calls, even when it can be seen through", async ({ player }) => {
  await player.page.addInitScript(() => {
    const { prototype } = WebGL2RenderingContext;
    let calls = 0;
    const clear = () => {
      calls = 0;
    };
    Reflect.set(prototype, "clear", clear);
    for (const name of Object.keys(prototype).filter((key) => /^draw(Arr|Elem)/.test(key))) {
      Reflect.set(prototype, name, () => Reflect.set(window, "calls", ++calls));
    }
  });
  const cells = Array.from({ length: 64 }, (_, at) => 2 ** (1 + ((Math.max(at, 1) * 3) % 7)));
  const rows = Array.from({ length: 16 }, (_, row) => cells.slice(4 * row, 4 * row + 4).join(","));
  await player.open(fromPosition("cube", "size: 4x4x4", rows.join(" ")));
  await player.awaitSolid();
  for (const key of ["Period", "x"]) {
    await player.press(key);
    await player.wait(500);
    expect(await player.page.evaluate(() => Reflect.get(window, "calls"))).toBeLessThanOrEqual(8);
  }
});

test("without WebGL, keys and buttons make all six moves on the flat layers", async ({
  player,
}) => {
  await player.withoutWebgl();
  await player.open(LONE_TILE);
  await expect(player.page.locator(".solid")).toBeHidden();
  await expect(player.page.getByRole("table")).toHaveCount(3);
  for (const [name, keys] of [
    ["left", "a ArrowLeft"],
    ["right", "d ArrowRight"],
    ["up", "w ArrowUp"],
    ["down", "s ArrowDown"],
    ["away", "q"],
    ["toward", "e"],
  ] as const) {
    for (const key of keys.split(" ")) {
      expect(await reach(player, key), key).toBe(LONE_TILE_AT[name]);
    }
    await player.page.locator(`[data-button=${name}]`).click();
    expect((await player.state()).board.indexOf(64), name).toBe(LONE_TILE_AT[name]);
    await player.press("u");
  }
});

test("a lost context plays flat, and a restored one draws the same", async ({ player }) => {
  await openSolid(player, BURIED);
  const before = await picture(player);
  const context = await player.page
    .locator(".solid canvas")
    .evaluateHandle((canvas: HTMLCanvasElement) =>
      canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context"),
    );
  await context.evaluate((extension) => extension?.loseContext());
  await expect(player.page.locator(".solid")).toBeHidden();
  await player.press("a");
  expect((await player.state()).moves).toBe(1);
  await player.press("u");
  await context.evaluate((extension) => extension?.restoreContext());
  await expect(player.page.locator(".solid")).toBeVisible();
  await expect.poll(async () => difference(await picture(player), before)).toBe(0);
});

test("X-ray, each slice and the spread are different views of one state", async ({ player }) => {
  await openSolid(player, BURIED);
  const state = await player.state();
  const plain = await picture(player);
  const views = [plain];
  for (const name of ["X-ray", "Show only layer 1", "Show only layer 2", "Depth", "Spread"]) {
    await player.button(name).click();
    const view = await picture(player);
    for (const earlier of views) {
      expect(difference(view, earlier), name).toBeGreaterThan(0.02);
    }
    views.push(view);
  }
  await player.button("Spread").click();
  await player.press("c", "c");
  expect(difference(await picture(player), plain)).toBe(0);
  expect(await player.state()).toEqual(state);
});

test("a drag changes what the keys do only as the camera settles", async ({ player }) => {
  const { mouse } = player.page;
  await openSolid(player, LONE_TILE);
  await mouse.move(300, 250);
  await mouse.down();
  await mouse.move(125, 250);
  await player.wait(SETTLE_MS, SETTLE_MS);
  expect(await reach(player, "d")).toBe(LONE_TILE_AT.right);
  await mouse.up();
  await player.wait(100, 100);
  expect(await reach(player, "d")).toBe(LONE_TILE_AT.right);
  await player.wait(SETTLE_MS, SETTLE_MS);
  expect(await reach(player, "d")).toBe(LONE_TILE_AT.away);
  expect(await reach(player, "w")).toBe(LONE_TILE_AT.up);

  // The flat layers have turned too, so the tile goes to their right.
  await player.press("d");
  await player.wait(SETTLE_MS, SETTLE_MS / 2);
  const middle = player.page.getByRole("table", { name: "Middle" });
  await expect(middle.getByRole("row").nth(1).getByRole("cell").nth(2)).toHaveText("64");
});

test("pointing at a button previews exactly its move", async ({ player }) => {
  await player.withoutWebgl();
  await player.open(BURIED);
  await expect(player.page.locator(".solid")).toBeHidden();
  await expect(player.button("Away")).toBeDisabled();
  for (const name of ["Left", "Up"]) {
    await player.button(name).hover();
    await player.wait(0);
    const promised = await tileCorners(player, ".tile.preview");
    expect((await player.state()).moves).toBe(0);
    await player.button(name).click();
    await player.wait(SETTLE_MS);
    expect(await tileCorners(player, ".tiles .tile:not(.new)")).toEqual(promised);
    await expect(player.page.locator(".tile.new")).toHaveCount(2);
    await player.press("u");
  }
});

test("a glitch counts down its moves", async ({ player }) => {
  await player.open(fromPosition("cube", "size: 4x4x1", `G2,.,.,G ${".,.,.,. ".repeat(3)}`));
  await expect(player.page.locator(".tile.glitch")).toHaveText(["2", "∞"]);
  await player.press("s");
  await player.wait(SETTLE_MS);
  await expect(player.page.locator(".tile.glitch")).toHaveText(["1", "∞"]);
});

test("tiles up to 2^40 have labels of their own, with room to spare", async ({ player }) => {
  await player.open(HUGE_TILES);
  const tiles = await player.page.locator(".tile").evaluateAll((all) =>
    all.map((tile) => {
      const text = document.createRange();
      text.selectNodeContents(tile);
      const filled = text.getBoundingClientRect().width / tile.getBoundingClientRect().width;
      return { label: tile.textContent, filled };
    }),
  );
  expect(new Set(tiles.map(({ label }) => label)).size).toBe(15);
  expect(tiles.filter(({ filled }) => filled > 0.92)).toEqual([]);
  await expect(player.page.getByRole("cell").first()).toHaveText(String(2 ** 40));
});
