// Settings, changed through the dialog as a player changes them.
import { expect, type Player, test } from "./page";
import { LONE_TILE, SQUARE_COLUMN, SQUARES, TWO_CHAIN } from "./positions";

async function openSettings(player: Player, tab: string): Promise<void> {
  await player.button("Settings").click();
  await player.page.getByRole("dialog").getByRole("button", { name: tab, exact: true }).click();
}

async function closeAndPlay(player: Player): Promise<void> {
  await player.press("Escape");
  await expect(player.page.locator("dialog")).toHaveCount(0);
  await player.press("Enter");
}

function choice(player: Player, setting: string, option: string) {
  return player.page.getByRole("group", { name: setting }).getByRole("button", { name: option });
}

function amount(player: Player, name: string) {
  return player.page.getByRole("spinbutton", { name });
}

test("a rebound key does only its new job, in that game alone", async ({ player }) => {
  await player.open(SQUARES);
  await openSettings(player, "Blocks");
  await player.button("Remove ← from Left").click();
  await player.button("Add a key for Left").click();
  await player.press("Space");
  await expect(player.button("Remove Space from Hard drop")).toHaveCount(0);
  await player.button("Add a key for Left").click();
  await player.press("Escape");
  await expect(player.page.getByRole("dialog")).toBeVisible();
  await closeAndPlay(player);
  await player.press("ArrowLeft", "Space");
  expect(await player.column()).toBe(SQUARE_COLUMN - 1);
  expect((await player.state()).moves).toBe(0);

  await player.follow("#/stones?seed=1");
  await player.reload();
  await player.press("Enter", "ArrowLeft");
  expect(await player.column()).toBe(1);
  await openSettings(player, "Blocks");
  await expect(player.button("Remove Space from Left")).toBeVisible();
  await player.button("Restore the defaults").click();
  await expect(player.button("Remove Space from Hard drop")).toBeVisible();
});

test("handling changes in mid-game, to the millisecond", async ({ player }) => {
  await player.start(SQUARES);
  await openSettings(player, "Blocks");
  for (const [name, value] of [
    ["Repeat delay (DAS)", "70"],
    ["Repeat rate (ARR)", "0"],
    ["Soft drop", "10"],
  ] as const) {
    await amount(player, name).fill(value);
    await player.press("Tab");
  }
  await closeAndPlay(player);
  await player.page.keyboard.down("ArrowRight");
  await player.wait(69);
  expect(await player.column()).toBe(SQUARE_COLUMN + 1);
  await player.wait(1);
  expect(await player.column()).toBe(8);
  await player.hold("ArrowDown", 100);
  expect((await player.state()).score).toBe(11);
  await openSettings(player, "Stones");
  await expect(amount(player, "Repeat delay (DAS)")).not.toHaveValue("70");
});

test("a typed amount is brought into range, and no key reaches the game", async ({ player }) => {
  await player.start(SQUARES);
  await player.press("Space");
  await openSettings(player, "General");
  await player.press("r", "p");
  for (const [typed, kept] of [
    ["250", "100"],
    ["-3", "0"],
    ["41.6", "42"],
    ["", "42"],
  ] as const) {
    await amount(player, "Music").fill(typed);
    await player.press("Tab");
    await expect(amount(player, "Music")).toHaveValue(kept);
  }
  expect(await player.state()).toMatchObject({ phase: "paused", moves: 1 });
});

test("arrow keys walk past a slider without moving it", async ({ player }) => {
  const music = player.page.getByRole("slider", { name: "Music" });
  await player.open("#/");
  await openSettings(player, "General");
  await music.focus();
  await player.press("ArrowRight", "ArrowDown");
  await expect(player.page.getByRole("slider", { name: "Sound effects" })).toBeFocused();
  await expect(music).toHaveValue("61");
});

test("Back closes the settings and no more, and closing them leaves no step behind", async ({
  player,
}) => {
  const { page } = player;
  await player.open("#/");
  await player.follow("#/blocks");
  for (const close of [() => page.goBack(), () => player.button("Close").click()]) {
    await player.button("Settings").click();
    await close();
    await expect(page.locator("dialog")).toHaveCount(0);
    await page.waitForFunction(() => !history.state?.settings);
    expect(await player.state()).toMatchObject({ game: "blocks" });
  }
  await page.goBack();
  await expect(page.locator(".game-card")).toHaveCount(3);
});

test("a key that is taken away is missed aloud, and long names cover no icon", async ({
  player,
}) => {
  const { page } = player;
  const add = async (action: string, key: string): Promise<void> => {
    await page.getByRole("button", { name: new RegExp(`^Add .*${action}$`) }).click();
    await player.press(key);
  };
  await player.withBlankWebgl();
  await player.open("#/cube");
  await player.button("Settings").click();
  await player.button("Blocks").click();
  await add("Hard drop", "z");
  await expect(page.locator(".field", { hasText: "Rotate back" })).toContainText("No key");
  await player.button("Cube").click();
  await page.getByRole("button", { name: /^Remove Q from/ }).click();
  await add("Away", "PageUp");
  await player.button("Close").click();
  const away = page.locator(".move-buttons [data-button=away]");
  await expect(away.locator("kbd")).toHaveText("PgUp");
  const icon = await away.locator(".icon").boundingBox();
  const cap = await away.locator("kbd").boundingBox();
  expect(cap?.x).toBeGreaterThanOrEqual((icon?.x ?? Infinity) + (icon?.width ?? 0));
  await expect(page.locator(".gizmo path")).toHaveCount(1);
});

test("settings outlast a reload", async ({ player }) => {
  const chosen = Object.entries({
    Theme: "Night",
    Motion: "Reduced",
    "Colours in Blocks": "Seven",
    "On-screen pad": "Shown",
    Mute: "On",
  }).map(([setting, option]) => choice(player, setting, option));
  await player.open("#/blocks");
  await openSettings(player, "General");
  for (const button of chosen) {
    await button.click();
  }
  await player.page.getByRole("slider", { name: "Music" }).fill("25");
  await player.reload();
  await expect(player.page.locator(".pad")).toHaveCount(2);
  await openSettings(player, "General");
  for (const button of chosen) {
    await expect(button).toHaveAttribute("aria-pressed", "true");
  }
  await expect(amount(player, "Music")).toHaveValue("25");
});

test("a bad stored value falls back to its default, and costs only itself", async ({ player }) => {
  await player.store({
    "tsubu.setting.language": '{"cut sh',
    "tsubu.best.blocks.marathon": "lots",
  });
  await player.prefer({
    theme: "plaid",
    music: 101,
    effects: 30,
    muted: "yes",
    start_level: null,
    "blocks.repeat_delay": -1,
    "blocks.repeat_rate": 1.5,
    "blocks.keys": { left: "KeyJ" },
  });
  await player.start("#/blocks?seed=1");
  const column = await player.column();
  await player.press("ArrowLeft");
  expect(await player.column()).toBe(column - 1);
  expect((await player.state()).best).toBe(0);
  await openSettings(player, "General");
  await expect(player.page.locator(".fields [aria-pressed=true]")).toHaveText(
    "Auto Auto Auto Auto Auto On On Auto Auto Auto Auto Off".split(" "),
  );
  await expect(amount(player, "Music")).toHaveValue("60");
  await expect(amount(player, "Sound effects")).toHaveValue("30");
  await player.button("Blocks").click();
  await expect(amount(player, "Repeat delay (DAS)")).toHaveValue("160");
  await expect(amount(player, "Repeat rate (ARR)")).toHaveValue("33");
});

test("the theme follows the system, canvases too, until one is chosen", async ({ player }) => {
  const stageRed = () =>
    player.page
      .locator("canvas.stage")
      .evaluate(
        (stage: HTMLCanvasElement) => stage.getContext("2d")?.getImageData(4, 4, 1, 1).data[0],
      );
  await player.open("#/blocks");
  expect(await stageRed()).toBeGreaterThan(200);
  await player.page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(stageRed).toBeLessThan(50);
  await openSettings(player, "General");
  await choice(player, "Theme", "Day").click();
  await expect.poll(stageRed).toBeGreaterThan(200);
});

for (const [reducedMotion, moves] of [
  ["no-preference", true],
  ["reduce", false],
] as const) {
  test(`sparks, slides and transitions follow "${reducedMotion}"`, async ({ player }) => {
    await player.page.emulateMedia({ reducedMotion });
    await player.withoutWebgl();
    await player.open(TWO_CHAIN);
    const animation = await player.page
      .locator(".card")
      .evaluate((card) => getComputedStyle(card).animationName);
    await player.press("Enter");
    await player.hold("ArrowDown", 500);
    while ((await player.gauge("score").textContent()) === "0") {
      await player.wait(50);
    }
    const sparks = await player.page.locator(".spark").count();
    await player.follow(LONE_TILE);
    await player.press("a");
    await player.wait(30);
    const sliding = (await player.page.locator(".tile.new").count()) === 0;
    expect([animation !== "none", sparks > 0, sliding]).toEqual([moves, moves, moves]);
  });
}
