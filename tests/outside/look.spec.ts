// Sharpness, colour, and fitting the window.
import { expect, fromPosition, GAMES, type Player, SETTLE_MS, test } from "./page";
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

// Runs in the page. Describes whatever leaves the window, overlaps, scrolls or is cut short.
function misfits(): string[] {
  const PARTS =
    ".bar > :not(.spacer), .arena .board, .panel, .legend, .side > button, .pad button, .solid, .layer, " +
    ".cube-arena :is(.mode-picker, .cube-commands, .view-tools, .move-buttons), .game-card, " +
    ".coach-strip, .goal-strip, .toolbar, .desk, .verdict, .replay .console";
  const TEXT_BOXES = "button, a, .panel, .card, .field, caption, dt, .legend span, .screen";
  const SLACK = 1;
  const all = (selector: string) =>
    [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const name = (element: Element) => `${element.className} "${element.textContent?.slice(0, 20)}"`;
  const juts = (inner: DOMRect, outer: DOMRect) =>
    Math.max(outer.left - inner.left, inner.right - outer.right) > SLACK ||
    Math.max(outer.top - inner.top, inner.bottom - outer.bottom) > inner.height / 4;
  const overlap = (a: DOMRect, b: DOMRect) =>
    Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > SLACK;
  const faults: string[] = [];
  const parts = all(PARTS);
  for (const [at, part] of parts.entries()) {
    const box = part.getBoundingClientRect();
    if (Math.max(-box.left, -box.top, box.right - innerWidth, box.bottom - innerHeight) > SLACK) {
      faults.push(`${name(part)} leaves the window`);
    }
    for (const other of parts.slice(0, at)) {
      if (overlap(box, other.getBoundingClientRect())) {
        faults.push(`${name(part)} overlaps ${name(other)}`);
      }
    }
  }
  for (const element of all("html, .card, .side, .legend, .flat-room, .game-card")) {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = element;
    if (Math.max(scrollWidth - clientWidth, scrollHeight - clientHeight) > SLACK) {
      faults.push(`${name(element)} is too small for what it holds`);
    }
  }
  const range = document.createRange();
  for (const element of all("body :not(.unseen, noscript, svg *, .callout)")) {
    // What is in a list that scrolls may lie beyond the window.
    const isInList = element.closest(".desk-page, .study, .plan-line") !== null;
    const box = element
      .closest(isInList ? "button, a, .panel" : TEXT_BOXES)
      ?.getBoundingClientRect();
    for (const text of [...element.childNodes].filter((node) => node instanceof Text)) {
      range.selectNode(text);
      if (box?.height && [...range.getClientRects()].some((line) => juts(line, box))) {
        faults.push(`${name(element)} is cut short`);
      }
    }
  }
  return faults;
}

async function expectFit(player: Player, where: string): Promise<void> {
  await player.wait(0);
  await player.finishTransitions();
  await expect.poll(() => player.page.evaluate(misfits), { message: where }).toEqual([]);
}

async function fitRealTimeGames(player: Player): Promise<void> {
  for (const mode of ["stones?mode=rush", "blocks?mode=marathon", "blocks?mode=sprint"]) {
    await player.follow(`#/${mode}&seed=1`);
    await expectFit(player, `${mode}, title`);
    await player.press("Enter", "Space", "r", "Escape");
    await expectFit(player, `${mode}, paused`);
    await player.press("Escape");
    await player.page.keyboard.down("ArrowDown");
    await player.playOut(() => player.wait(10 * SETTLE_MS, SETTLE_MS));
    await player.page.keyboard.up("ArrowDown");
    await expectFit(player, `${mode}, over`);
  }
}

for (const [width, height] of [
  [360, 640],
  [844, 390],
  [1280, 720],
  [1920, 1080],
] as const) {
  for (const locale of ["en", "ja"]) {
    test.describe(() => {
      const hasTouch = width < 1000;
      test.use({ viewport: { width, height }, locale, hasTouch, firstVisit: true });

      test(`every screen fits ${width}×${height} in ${locale}`, async ({ player }) => {
        await player.withBlankWebgl();
        for (const mode of ["stones.rush", "blocks.marathon", "cube.4x4x4.classic"]) {
          await player.store({ [`tsubu.best.${mode}`]: "1234567" });
        }
        await player.open("#/");
        await expectFit(player, "home");
        await fitRealTimeGames(player);
        for (const size of ["4x4x1", "4x4x4"]) {
          await player.follow(`#/cube?size=${size}&seed=1`);
          await expectFit(player, size);
          await player.press("a", "r", "Escape");
          await expectFit(player, `${size}, paused`);
        }
        await player.page.locator(".bar button").nth(4).click();
        for (const tab of await player.page.locator(".settings header .segments button").all()) {
          await tab.dispatchEvent("click");
          await expectFit(player, "settings");
        }
      });

      test(`the coach fits ${width}×${height} in ${locale}`, async ({ player }) => {
        await player.withoutWebgl();
        await player.open("#/daily");
        for (const game of GAMES) {
          await player.follow(`#/${game}?seed=1`);
          await player.press("Enter", "h", "h");
          await player.page.locator(".coach-words .move-name").waitFor();
          await expectFit(player, `${game}, hint`);
          await player.follow(`#/${game}?watch`);
          await expectFit(player, `${game}, watching`);
          await player.follow(`#/practice?game=${game}`);
          await expectFit(player, `${game}, lesson`);
        }
        await player.follow("#/blocks?seed=5");
        await player.press("Enter");
        await player.playOut(() => player.press("Space"));
        await player.page.locator(".card a[href^='#/replay']").click();
        await player.page.locator(".timeline").waitFor();
        await expectFit(player, "viewer");
        await player.page.locator(".replay-actions .primary").click();
        await player.page.locator(".console > .primary").waitFor();
        await expectFit(player, "review");
        await player.page.locator(".console > .primary").click();
        await expectFit(player, "second try");
      });
    });
  }
}
