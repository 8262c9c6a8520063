// The game's clock, and when frames are drawn.
import { expect, type Player, SETTLE_MS, type State, test } from "./page";

const EIGHT_HOURS_MS = 8 * 3_600_000;

async function framesIn(player: Player, duration: number): Promise<number> {
  const count = () => player.page.evaluate(() => window.testClock.frames);
  const before = await count();
  await player.wait(duration);
  return (await count()) - before;
}

for (const game of ["stones", "blocks"]) {
  test(`${game} is the same game at 30, 60, 144 and 240 Hz`, async ({ player }) => {
    const endings: State[] = [];
    await player.open(`#/${game}?seed=1`);
    for (const hertz of [30, 60, 144, 240]) {
      await player.press("r");
      for (const [key, duration] of [
        ["ArrowLeft", 215],
        ["ArrowUp", 7],
        ["ArrowDown", 1403],
        ["ArrowRight", 199],
        ["ArrowDown", 171],
      ] as const) {
        await player.hold(key, duration, 1000 / hertz);
      }
      endings.push(await player.state());
    }
    expect(endings[0]?.moves).toBeGreaterThan(0);
    expect(endings).toEqual(Array(4).fill(endings[0]));
  });
}

const ABSENCES: Record<string, (player: Player) => Promise<void>> = {
  "a hidden tab": async (player) => {
    await player.setHidden(true);
    await player.wait(1500);
    await player.setHidden(false);
  },
  "a jump of eight hours": (player) => player.wait(EIGHT_HOURS_MS, EIGHT_HOURS_MS),
  "a sleep that only the wall clock sees": async (player) => {
    await player.page.evaluate((duration) => window.testClock.sleep(duration), EIGHT_HOURS_MS);
    await player.wait(1500);
  },
};

for (const [name, beAway] of Object.entries(ABSENCES)) {
  test(`after ${name}, the game is paused and unchanged`, async ({ player }) => {
    await player.start("#/blocks?mode=ultra&seed=1");
    await player.wait(1500);
    const before = await player.state();
    await beAway(player);
    expect(await player.state()).toEqual({ ...before, phase: "paused" });
    await player.press("Escape");
    await player.wait(100);
    expect(await player.state()).toEqual(before);
    await expect(player.gauge("time_left")).toHaveText("1:58.4");
  });
}

test("a pair rests on the floor for half a second, however long it fell", async ({ player }) => {
  await player.start("#/stones?seed=1");
  await player.wait(11 * 800 + 499, 400);
  expect(await player.state()).toMatchObject({ moves: 0, board: [] });
  expect((await player.state()).piece?.[0]).toEqual([2, 0]);
  await player.wait(1);
  expect((await player.state()).moves).toBe(1);
});

test("a pair lands where its ghost was drawn", async ({ player }) => {
  const places = (selector: string) =>
    player.page
      .locator(`.stones-board .stone${selector}`)
      .evaluateAll((stones) =>
        stones.map(({ style, classList }) => `${style.gridArea} ${classList[1]}`),
      );
  await player.start("#/stones?seed=1");
  for (const keys of [[], ["x"], ["x", "x", "ArrowLeft"]]) {
    await player.press(...keys);
    await player.wait(100);
    const promised = await places(".ghost");
    expect(promised).toHaveLength(2);
    const { moves } = await player.state();
    await player.page.keyboard.down("ArrowDown");
    while ((await player.state()).moves === moves) {
      await player.wait(100);
    }
    await player.page.keyboard.up("ArrowDown");
    await player.wait(300);
    expect(await places(":not(.ghost)")).toEqual(expect.arrayContaining(promised));
    await player.wait(SETTLE_MS);
  }
});

test("frames are drawn only while something moves", async ({ player }) => {
  const expectRest = async (where: string): Promise<void> => {
    await player.wait(2 * SETTLE_MS, 500);
    expect(await framesIn(player, SETTLE_MS), where).toBe(0);
  };
  await player.withBlankWebgl();
  await player.open("#/");
  await expectRest("at home");
  await player.follow("#/blocks?seed=1");
  await expectRest("on the title");
  await player.press("Enter");
  expect(await framesIn(player, SETTLE_MS)).toBeGreaterThan(10);
  await player.press("p");
  await expectRest("paused");
  await player.press("p");
  await player.playOut(() => player.press("Space"));
  await expectRest("after the game");
  await player.follow("#/cube?seed=1");
  await player.press("a", "Period");
  await expectRest("between the cube's moves");
});
