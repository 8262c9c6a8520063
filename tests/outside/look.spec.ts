// Sharpness and colour.
import { expect, fromPosition, test } from "./page";
import { difference, greyCells } from "./pictures";
import { FOUR_LINES } from "./positions";

// Runs in the page. Names each canvas whose pixels are not the screen's, one for one.
function blurredCanvases(): string[] {
  return [...document.querySelectorAll("canvas")].flatMap((canvas) => {
    const { width, height } = canvas.getBoundingClientRect();
    const errors = [
      width * devicePixelRatio - canvas.width,
      height * devicePixelRatio - canvas.height,
    ];
    const isSharp = errors.every((error) => Math.abs(error) < 0.1);
    return isSharp ? [] : [`${canvas.className} is off by ${errors}`];
  });
}

for (const ratio of [1, 1.25, 1.5, 2, 3]) {
  test(`every canvas is sharp at a pixel ratio of ${ratio}`, async ({ newPlayer }) => {
    const viewport = { width: 501, height: 403 };
    const player = await newPlayer({ viewport, deviceScaleFactor: ratio });
    await player.withBlankWebgl();
    await player.open("#/");
    for (const route of ["#/blocks", "#/cube"]) {
      expect(await player.page.evaluate(blurredCanvases)).toEqual([]);
      await player.follow(route);
    }
    await player.awaitSolid();
    await expect.poll(() => player.page.evaluate(blurredCanvases)).toEqual([]);
  });
}

test("a change of pixel ratio in mid-game keeps grains on whole pixels", async ({ player }) => {
  const device = await player.page.context().newCDPSession(player.page);
  const stage = player.page.locator("canvas.stage");
  await player.start(FOUR_LINES);
  const before = await player.state();
  for (const deviceScaleFactor of [2, 1.25]) {
    // As when the page is zoomed.
    const [width, height] = [1280 / deviceScaleFactor, 900 / deviceScaleFactor];
    const metrics = { width, height, deviceScaleFactor, mobile: false };
    await device.send("Emulation.setDeviceMetricsOverride", metrics);
    await expect(async () => {
      expect(await player.page.evaluate(() => devicePixelRatio)).toBe(deviceScaleFactor);
      expect(await player.page.evaluate(blurredCanvases)).toEqual([]);
      expect(Number(await stage.getAttribute("width")) % 10).toBe(0);
    }).toPass();
  }
  expect(await player.state()).toEqual(before);
});

test.describe(() => {
  test.use({ hasPixels: true });

  for (const [game, row, columns, rows, colours] of [
    ["stones", "RBGYPX", 6, 12, "four"],
    ["blocks", "IOTSZJLX..", 10, 20, "four"],
    ["blocks", "IOTSZJLX..", 10, 20, "seven"],
  ] as const) {
    test(`${game} in ${colours} colours stay distinct in greyscale`, async ({ player }) => {
      const kinds = [...row.replaceAll(".", "")];
      await player.prefer({ colours });
      await player.open(fromPosition(game, game === "stones" ? "mode: classic" : "", row));
      const cells = await greyCells(player.page.locator(".board"), { columns, rows });
      const floor = cells.slice(-columns, cells.length - columns + kinds.length);
      const alike = floor.flatMap((cell, at) =>
        floor.slice(0, at).flatMap((other, before) => {
          return difference(cell, other) < 0.04 ? [`${kinds[before]} and ${kinds[at]}`] : [];
        }),
      );
      expect(floor).toHaveLength(kinds.length);
      expect(alike).toEqual([]);
    });
  }
});
