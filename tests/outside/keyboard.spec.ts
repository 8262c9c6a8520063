// Faults of keyboard input that players have met in other games.
import { expect, type Player, SETTLE_MS, type State, test } from "./page";
import { FOUR_LINES, SQUARE_COLUMN, SQUARES } from "./positions";

const PAIR_AFTER = {
  2: "2,10 2,11",
  4: "1,11 1,12",
  5: "2,11 3,11",
  6: "3,11 3,12",
};

// What `key` says while NumLock is off.
const NUMPAD_KEYS = { 2: "ArrowDown", 4: "ArrowLeft", 5: "Clear", 6: "ArrowRight" };

const DIGITS = [2, 4, 5, 6] as const;

/** Taps a key that Playwright's keyboard lacks. Returns whether the page kept it from the browser. */
function tapAs(player: Player, init: Omit<KeyboardEventInit, "view">): Promise<boolean> {
  return player.page.evaluate((fields) => {
    const send = (type: string) =>
      document.activeElement?.dispatchEvent(
        new KeyboardEvent(type, { ...fields, bubbles: true, cancelable: true }),
      );
    return [send("keydown"), send("keyup")][0] === false;
  }, init);
}

async function cells(player: Player): Promise<string | undefined> {
  return (await player.state()).piece?.join(" ");
}

test("2 4 5 6 do one thing each, on either set of keys, whatever NumLock", async ({ player }) => {
  await player.start("#/stones?seed=1");
  for (const digit of DIGITS) {
    for (const key of [
      { code: `Digit${digit}`, key: `${digit}` },
      { code: `Numpad${digit}`, key: `${digit}` },
      { code: `Numpad${digit}`, key: NUMPAD_KEYS[digit] },
      { code: { ...NUMPAD_KEYS, 5: "ArrowUp" }[digit] },
    ]) {
      await player.press("r");
      await tapAs(player, key);
      expect(await cells(player), JSON.stringify(key)).toBe(PAIR_AFTER[digit]);
    }
  }
});

test("a key acts by its place, under an input method or another layout", async ({ player }) => {
  await player.start("#/stones?seed=1");
  for (const key of ["Process", "z", "ц"]) {
    await player.press("r");
    await tapAs(player, { code: "KeyX", key, isComposing: key === "Process" });
    expect(await cells(player), key).toBe(PAIR_AFTER[5]);
  }
});

test("losing the focus pauses the game and lets go of every key", async ({ player }) => {
  await player.start(SQUARES);
  await player.page.keyboard.down("ArrowLeft");
  await player.page.keyboard.down("ArrowDown");
  await player.page.evaluate(() => dispatchEvent(new Event("blur")));
  const { piece, phase } = await player.state();
  expect(phase).toBe("paused");
  await player.press("p");
  await player.wait(500);
  expect(await player.state()).toMatchObject({ phase: "playing", piece });
});

test("a tap that takes no time acts once, for every button", async ({ player }) => {
  const turned = (state: State) => new Set(state.piece?.map(([x]) => x)).size === 1;
  await player.start(FOUR_LINES);
  for (const [key, holds] of Object.entries<(state: State) => boolean>({
    ArrowLeft: ({ piece }) => piece?.every(([x]) => x >= 2 && x <= 5) === true,
    ArrowRight: ({ piece }) => piece?.every(([x]) => x >= 4 && x <= 7) === true,
    ArrowDown: ({ score }) => score === 1,
    ArrowUp: (state) => turned(state) && state.piece?.[0]?.[0] === 5,
    z: (state) => turned(state) && state.piece?.[0]?.[0] === 4,
    Space: ({ moves }) => moves === 1,
    c: ({ queue }) => queue[0] === "T",
  })) {
    await player.press("r", key);
    await player.wait(400);
    expect(holds(await player.state()), key).toBe(true);
  }
});

test("presses inside one frame apply in their order", async ({ player }) => {
  await player.start(FOUR_LINES);
  await player.press("z", "Space");
  await player.wait(SETTLE_MS);
  await expect(player.gauge("lines")).toHaveText("4");
  await player.press("r", "Space", "z");
  await player.wait(SETTLE_MS);
  expect((await player.state()).board[0]).toBe("OO.IIII...");
});

test("an action stays held while either of its keys is down", async ({ player }) => {
  await player.start(SQUARES);
  await player.page.keyboard.down("ArrowLeft");
  await player.press("Digit4");
  await player.wait(500);
  expect(await player.column()).toBe(0);
});

test("of left and right the later wins, and its release hands back", async ({ player }) => {
  await player.start(SQUARES);
  await player.page.keyboard.down("ArrowLeft");
  await player.hold("ArrowRight", 500);
  expect(await player.column()).toBe(8);
  await player.wait(600);
  expect(await player.column()).toBe(0);
});

test("the system's own key repeat is ignored", async ({ player }) => {
  await player.start(SQUARES);
  for (const key of ["Space", "ArrowLeft", "p"]) {
    for (let count = 0; count < 4; count++) {
      await player.page.keyboard.down(key);
    }
  }
  expect(await player.state()).toMatchObject({ moves: 1, phase: "paused" });
  expect(await player.column()).toBe(SQUARE_COLUMN - 1);
});

for (const [carries, column] of [
  [1, 0],
  [0, SQUARE_COLUMN],
]) {
  test(`a charged repeat leaves the next piece in column ${column}`, async ({ player }) => {
    await player.prefer({ "blocks.keep_charge": carries, "blocks.repeat_rate": 0 });
    await player.start(SQUARES);
    await player.page.keyboard.down("ArrowLeft");
    await player.wait(300);
    await player.press("Space");
    await player.wait(50);
    expect(await player.column()).toBe(column);
  });
}

for (const [guard, moves] of [
  [200, 1],
  [0, 2],
]) {
  test(`a late hard drop, with a guard of ${guard} ms, places ${moves}`, async ({ player }) => {
    await player.prefer({ "blocks.drop_guard": guard, "blocks.soft_drop": 0 });
    await player.start(SQUARES);
    await player.hold("ArrowDown", 10);
    await player.wait(550);
    await player.press("Space");
    expect((await player.state()).moves).toBe(moves);
  });
}

test("game keys never scroll, and the browser keeps its own keys", async ({ player }) => {
  await player.page.setViewportSize({ width: 400, height: 240 });
  await player.start(SQUARES);
  for (const code of ["ArrowDown", "ArrowUp", "Space"]) {
    expect(await tapAs(player, { code }), code).toBe(true);
  }
  await player.press("PageDown", "End");
  expect(await player.page.evaluate(() => scrollY)).toBe(0);
  for (const key of [
    { code: "Tab" },
    { code: "F5" },
    { code: "KeyR", ctrlKey: true },
    { code: "KeyP", metaKey: true },
    { code: "ArrowLeft", altKey: true },
  ]) {
    expect(await tapAs(player, key), key.code).toBe(false);
  }
  expect(await player.state()).toMatchObject({ phase: "playing", moves: 1 });
});

test("Space does not press a button that was clicked", async ({ player }) => {
  await player.open("#/stones?seed=1");
  await player.button("Mute").click();
  await player.press("Enter", "ArrowLeft");
  for (const name of ["Reset", "Mute"]) {
    await player.button(name).click();
    await player.press("ArrowLeft");
    const before = await player.state();
    await player.press("Space");
    expect(await player.state()).toEqual({ ...before, phase: "playing" });
  }
  await expect(player.button("Mute")).toHaveAttribute("aria-pressed", "false");
});

test("after a click on Start and 20 restarts, one press moves one cell", async ({ player }) => {
  await player.open(SQUARES);
  await player.button("Start").click();
  await player.press("Space");
  expect(await player.state()).toMatchObject({ phase: "playing", moves: 1 });
  await player.press(...Array<string>(20).fill("r"), "ArrowLeft");
  expect(await player.column()).toBe(SQUARE_COLUMN - 1);
});

test("a restart can be taken back, even after a second slip", async ({ player }) => {
  await player.start("#/blocks?seed=1");
  await player.press("Space", "Space");
  const before = await player.state();
  await player.press("r", "r");
  expect((await player.state()).moves).toBe(0);
  await player.press("Escape");
  await player.button("Go back to the game before").click();
  await player.press("Enter");
  expect(await player.state()).toEqual(before);
});

test("ten quick cube moves are ten moves", async ({ player }) => {
  await player.withBlankWebgl();
  await player.open("#/cube?seed=1");
  for (const key of "adadwswsqe") {
    await player.press(key);
    await player.wait(10);
  }
  expect((await player.state()).moves).toBe(10);
});
