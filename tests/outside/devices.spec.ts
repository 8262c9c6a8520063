// Gamepads and fingers.
import type { Locator } from "@playwright/test";
import { misfits } from "./misfits";
import { expect, type Player, SETTLE_MS, test } from "./page";
import { LONE_TILE, LONE_TILE_AT, SQUARE_COLUMN, SQUARES } from "./positions";

const PAD = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  lb: 4,
  select: 8,
  start: 9,
  r3: 11,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};
type PadButton = keyof typeof PAD;

class FakeGamepad {
  constructor(
    private readonly player: Player,
    private readonly mapping: GamepadMappingType = "standard",
  ) {}

  /** Holds exactly these buttons, and waits for the page to have looked. */
  async hold(buttons: PadButton[], axes = [0, 0]): Promise<void> {
    const held = buttons.map((button) => PAD[button]);
    await this.player.page.evaluate(
      (pad) =>
        new Promise<void>((looked) => {
          const buttons = Array.from({ length: 16 }, (_, at) => ({
            pressed: pad.held.includes(at),
          }));
          navigator.getGamepads = () => {
            looked();
            return [
              null,
              { index: 1, mapping: pad.mapping, buttons, axes: pad.axes } as unknown as Gamepad,
            ];
          };
          dispatchEvent(new Event("gamepadconnected"));
        }),
      { held, axes, mapping: this.mapping },
    );
  }

  async press(...buttons: PadButton[]): Promise<void> {
    for (const button of buttons) {
      await this.hold([button]);
      await this.hold([]);
    }
  }

  /** Presses a direction until the focus is on `control`. */
  async steer(direction: PadButton, control: Locator): Promise<void> {
    const isThere = () => control.evaluate((element) => element === document.activeElement);
    for (let count = 0; count < 12 && !(await isThere()); count++) {
      await this.press(direction);
    }
    await expect(control).toBeFocused();
  }

  async unplug(): Promise<void> {
    await this.player.page.evaluate(
      () =>
        new Promise<void>((looked) => {
          navigator.getGamepads = () => {
            looked();
            return [];
          };
        }),
    );
  }
}

interface Point {
  x: number;
  y: number;
}

/** Returns a function that puts down, moves and lifts fingers, until they are just these. */
async function fingersOf(player: Player): Promise<(fingers: Point[]) => Promise<void>> {
  const device = await player.page.context().newCDPSession(player.page);
  let count = 0;
  return async (fingers) => {
    const touchPoints = fingers.map((finger, id) => ({ ...finger, id }));
    const moved = fingers.length === 0 ? "touchEnd" : "touchMove";
    const type = fingers.length > count ? "touchStart" : moved;
    count = fingers.length;
    await device.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
}

async function middleOf(element: Locator): Promise<Point> {
  const { x = 0, y = 0, width = 0, height = 0 } = (await element.boundingBox()) ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

test("a gamepad starts, plays, pauses and resumes", async ({ player }) => {
  const pad = new FakeGamepad(player);
  await player.open(SQUARES);
  await pad.press("a", "left");
  expect(await player.column()).toBe(SQUARE_COLUMN - 1);
  await pad.hold([], [0.9, 0]);
  await player.wait(500);
  expect(await player.column()).toBe(8);
  await pad.press("up", "start");
  expect(await player.state()).toMatchObject({ moves: 1, phase: "paused" });
  await pad.press("start");
  expect((await player.state()).phase).toBe("playing");
});

test("pulling a gamepad out pauses the game and lets go", async ({ player }) => {
  const pad = new FakeGamepad(player);
  await player.start(SQUARES);
  await pad.hold(["left"]);
  await pad.unplug();
  await player.page.evaluate(() => dispatchEvent(new Event("gamepaddisconnected")));
  expect((await player.state()).phase).toBe("paused");
  await player.press("Enter");
  await player.wait(500);
  expect(await player.column()).toBe(SQUARE_COLUMN - 1);
});

test("a gamepad alone chooses a game and a level, and goes home", async ({ player }) => {
  const pad = new FakeGamepad(player);
  await player.open("#/");
  await pad.steer("down", player.page.locator(".game-card.cube"));
  await pad.steer("left", player.page.locator(".game-card.blocks"));
  await expect(player.page.locator(".game-card.blocks")).toHaveCSS("outline-style", "solid");
  await pad.press("a");
  await expect(player.button("Start")).toBeVisible();
  await pad.press("down", "up");
  await pad.steer("right", player.button("Higher level"));
  await pad.press("a", "a");
  await expect(player.gauge("level")).toHaveText("3");
  await pad.press("up", "up");
  await pad.steer("left", player.page.getByRole("link", { name: "Home" }));
  await pad.press("a");
  await expect(player.page.locator(".game-card")).toHaveCount(3);
});

test("a gamepad changes settings, and its own buttons", async ({ player }) => {
  const pad = new FakeGamepad(player);
  const music = player.page.getByRole("slider", { name: "Music" });
  await player.open(SQUARES);
  await pad.press("up", "up");
  await pad.steer("right", player.button("Settings"));
  await pad.press("a");
  await music.waitFor();
  await pad.steer("down", music);
  await pad.press("left");
  await expect(music).toHaveValue("55");
  await player.button("Blocks").click();
  await player.button("Add a key for Hard drop").focus();
  await pad.press("a", "y", "b");
  await expect(player.page.getByRole("dialog")).toHaveCount(0);
  await pad.press("start", "y");
  expect((await player.state()).moves).toBe(1);
});

test("a gamepad moves the cube, and undoes", async ({ player }) => {
  const pad = new FakeGamepad(player);
  await player.withoutWebgl();
  await player.open(LONE_TILE);
  await pad.press("y", "b", "a");
  expect((await player.state()).board.indexOf(64)).toBe(LONE_TILE_AT.toward);
});

test.describe("a pad with no standard mapping", () => {
  test("does nothing costly until a button is bound to it", async ({ player }) => {
    const pad = new FakeGamepad(player, "");
    await player.start(SQUARES);
    await player.press("Space");
    const before = await player.state();
    await pad.press("select", "r3", "up");
    expect(await player.state()).toEqual(before);
    await expect(player.page.locator(".coach-room")).toHaveCount(0);
    await player.button("Settings").click();
    await player.button("Blocks").click();
    await player.button("Add a key for Hard drop").click();
    await pad.press("select");
    await expect(player.button("Remove Pad 8 from Hard drop")).toBeVisible();
    await pad.press("b", "start", "select");
    expect((await player.state()).moves).toBe(2);
  });

  test("steers by its hat", async ({ player }) => {
    const pad = new FakeGamepad(player, "");
    const [rest, right, left] = [9 / 7, -3 / 7, 5 / 7];
    await player.start(SQUARES);
    for (const hat of [rest, left, rest, left, rest, right, rest]) {
      await pad.hold([], [0, 0, hat]);
    }
    expect(await player.column()).toBe(SQUARE_COLUMN - 1);
  });

  test("has its axes bound, and a trigger at rest is no press", async ({ player }) => {
    const pad = new FakeGamepad(player, "");
    const lean = async (axis: number): Promise<void> => {
      await pad.hold([], [0, 0, -1, axis]);
      await pad.hold([], [0, 0, -1, 0]);
    };
    await player.start(SQUARES);
    await player.button("Settings").click();
    await player.button("Blocks").click();
    await player.button("Add a key for Left").click();
    await lean(0);
    await lean(-1);
    await expect(player.button("Remove Pad axis 3- from Left")).toBeVisible();
    await player.press("Escape");
    await expect(player.page.getByRole("dialog")).toHaveCount(0);
    await player.press("p");
    await lean(-1);
    await lean(1);
    expect(await player.column()).toBe(SQUARE_COLUMN - 1);
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("no field's text is so small that an iPhone would zoom to it", async ({ player }) => {
    const expectLarge = async (selector: string): Promise<void> => {
      const fields = player.page.locator(selector);
      await fields.first().waitFor();
      const sizes = await fields.evaluateAll((all) =>
        all.map((field) => Number.parseFloat(getComputedStyle(field).fontSize)),
      );
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(16);
    };
    await player.open("#/practice?game=blocks");
    const kinds = { Edit: "[type=text]", Share: "textarea", Settings: "[type=number]" };
    for (const [button, selector] of Object.entries(kinds)) {
      await player.button(button).tap();
      await expectLarge(selector);
    }
  });

  test("two thumbs work the pad at once, and one slides between directions", async ({ player }) => {
    const touch = await fingersOf(player);
    const padButton = (name: string) => player.page.locator(`.pad [data-button=${name}]`);
    await player.open(SQUARES);
    await player.button("Start").tap();
    const left = await middleOf(padButton("left"));
    await touch([left]);
    await expect(padButton("left")).toHaveAttribute("data-held");
    await player.wait(500);
    const drop = await middleOf(padButton("drop"));
    await touch([left, drop]);
    await expect.poll(() => player.state()).toMatchObject({ board: ["OO........", "OO........"] });
    await touch([await middleOf(padButton("right")), drop]);
    await expect(padButton("right")).toHaveAttribute("data-held");
    await player.wait(600);
    expect(await player.column()).toBe(8);
    await touch([]);
    await expect(player.page.locator("[data-held]")).toHaveCount(0);
    expect((await player.state()).moves).toBe(1);
  });

  test("the first game teaches each gesture, and then the board can take the pad's room", async ({
    player,
  }) => {
    const { page } = player;
    const touch = await fingersOf(player);
    const boardWidth = async () => (await page.locator(".board").boundingBox())?.width ?? 0;
    await player.start(SQUARES);
    const widthWithPad = await boardWidth();
    const { x, y } = await middleOf(page.locator(".board"));
    for (const [tip, right, down, duration] of [
      ["Drag sideways to move", -45, 0, 100],
      ["Tap either side to turn", 0, 0, 50],
      ["Drag down to lower", 0, 60, 400],
      ["Flick down to drop", 0, 120, 50],
      ["Swipe up to hold", 0, -80, 100],
    ] as const) {
      await expect(page.locator(".gesture-tip")).toHaveText(tip);
      await touch([{ x, y }]);
      await player.wait(duration);
      await touch([{ x: x + right, y: y + down }]);
      await touch([]);
    }
    await player.button("Gestures only").waitFor();
    await player.finishTransitions();
    expect(await page.evaluate(misfits)).toEqual([]);
    await player.button("Gestures only").tap();
    await expect(page.locator(".pad")).toHaveCount(0);
    await expect.poll(boardWidth).toBeGreaterThan(1.3 * widthWithPad);
    expect(await player.state()).toMatchObject({ phase: "playing", moves: 1 });

    await player.start(SQUARES);
    await expect(page.locator(".gesture-tip, .pad")).toHaveCount(0);
    await player.follow("#/practice?game=blocks&mode=marathon&seed=1");
    const column = await player.column();
    const middle = await middleOf(page.locator(".board"));
    await touch([middle]);
    await touch([{ ...middle, x: middle.x + 60 }]);
    await touch([]);
    await expect.poll(() => player.column()).toBeGreaterThan(column);
  });

  test("the pad makes half turns in a game and on a free board, but not in a lesson", async ({
    player,
  }) => {
    const halfTurn = player.button("Half turn");
    for (const route of ["#/blocks?seed=1", "#/practice?game=blocks&mode=marathon&seed=1"]) {
      await player.start(route);
      const { piece } = await player.state();
      await halfTurn.tap();
      expect((await player.state()).piece).not.toEqual(piece);
    }
    await player.button("Edit").tap();
    await player.page.getByLabel("Half turns").uncheck();
    await player.button("Compare").tap();
    await expect(player.button("Hard drop")).toBeVisible();
    await expect(halfTurn).toHaveCount(0);
    await player.follow("#/practice?game=blocks");
    await expect(halfTurn).toHaveCount(0);
  });

  test("Reset is far from the pad, and the gizmo names no key", async ({ player }) => {
    await player.withBlankWebgl();
    await player.start("#/stones");
    const reset = await middleOf(player.button("Reset"));
    expect((await middleOf(player.button("Rotate"))).y - reset.y).toBeGreaterThan(300);
    await player.follow("#/cube");
    await expect(player.page.locator(".gizmo path")).toHaveCount(6);
    await expect(player.page.locator(".gizmo")).toHaveText("");
  });

  test("one finger swipes each of the cube's moves, and two orbit it", async ({ player }) => {
    const touch = await fingersOf(player);
    await player.withBlankWebgl();
    await player.open(LONE_TILE);
    const { x, y } = await middleOf(player.page.locator(".solid"));
    const swipe = async (right: number, down: number): Promise<number> => {
      await touch([{ x, y }]);
      await touch([{ x: x + right, y: y + down }]);
      await touch([]);
      await expect.poll(() => player.state()).toMatchObject({ moves: 1 });
      const { board } = await player.state();
      await player.press("u");
      return board.indexOf(64);
    };
    expect({
      left: await swipe(-60, 5),
      right: await swipe(60, -5),
      up: await swipe(5, -60),
      down: await swipe(0, 60),
      away: await swipe(50, -40),
      toward: await swipe(-50, 40),
    }).toEqual(LONE_TILE_AT);

    const pair = (at: number) => [y - 30, y + 30].map((height) => ({ x: at, y: height }));
    await touch(pair(x + 85));
    await touch(pair(x - 85));
    await touch([]);
    await expect(async () => {
      await player.wait(SETTLE_MS, SETTLE_MS);
      expect(await swipe(60, 0)).toBe(LONE_TILE_AT.away);
    }).toPass({ intervals: [20] });
    expect(await player.page.evaluate(() => [scrollY, visualViewport?.scale])).toEqual([0, 1]);
  });
});
