// Keyboards that are not QWERTY.
import { expect, type Player, test } from "./page";
import { LONE_TILE, LONE_TILE_AT, SQUARES } from "./positions";

/** Taps the key at the place `code`, which on this keyboard gives `key`. */
async function type(player: Player, code: string, key: string): Promise<void> {
  const keyboard = await player.page.context().newCDPSession(player.page);
  for (const type of ["keyDown", "keyUp"] as const) {
    await keyboard.send("Input.dispatchKeyEvent", { type, code, key });
  }
}

/** Has the browser tell of these keys, or with null, be one that cannot tell. */
function tellLayout(player: Player, keys: Record<string, string> | null): Promise<void> {
  return player.page.addInitScript((told) => {
    const value = told && { getLayoutMap: async () => new Map(Object.entries(told)) };
    Object.defineProperty(navigator, "keyboard", { value });
  }, keys);
}

function expectLegend(player: Player, button: string, letter: string): Promise<void> {
  return expect(player.page.locator(`[data-button=${button}] kbd`).last()).toHaveText(letter);
}

test.beforeEach(({ player }) => player.withoutWebgl());

test("on AZERTY the cube's legends show the letters that the browser tells", async ({ player }) => {
  await tellLayout(player, { KeyQ: "a", KeyA: "q", KeyW: "z", KeyZ: "w" });
  await player.open(LONE_TILE);
  await expectLegend(player, "away", "A");
  await type(player, "KeyQ", "a");
  expect((await player.state()).board.indexOf(64)).toBe(LONE_TILE_AT.away);
});

test("where the browser cannot tell, one key teaches the layout, until another is used", async ({
  player,
}) => {
  await tellLayout(player, null);
  await player.open(LONE_TILE);
  await type(player, "KeyW", "z");
  await expectLegend(player, "away", "A");
  await player.reload();
  await expectLegend(player, "away", "A");
  await type(player, "KeyW", "w");
  await expectLegend(player, "away", "Q");
});

test("Swedish is not taken for German, and Russian keeps its Latin letters", async ({ player }) => {
  await tellLayout(player, null);
  await player.open(SQUARES);
  await type(player, "Semicolon", "ö");
  await type(player, "KeyZ", "я");
  await player.button("Settings").click();
  await player.button("Blocks").click();
  await expect(player.page.getByRole("button", { name: /^Remove Z from/ })).toBeVisible();
});

test("on Colemak P pauses and R restarts, from the first press", async ({ player }) => {
  await tellLayout(player, null);
  await player.start(SQUARES);
  await player.press("Space");
  await type(player, "KeyR", "p");
  expect(await player.state()).toMatchObject({ phase: "paused", moves: 1 });
  await type(player, "KeyS", "r");
  expect((await player.state()).moves).toBe(0);
});

test("on Colemak the cube keeps its four keys together, though one is R", async ({ player }) => {
  await tellLayout(player, null);
  await player.open(LONE_TILE);
  await type(player, "KeyS", "r");
  expect((await player.state()).board.indexOf(64)).toBe(LONE_TILE_AT.down);
  await type(player, "KeyI", "u");
  expect((await player.state()).moves).toBe(0);
});
