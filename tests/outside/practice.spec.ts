// The practice arena, as a learner uses it.
import type { Locator } from "@playwright/test";
import { expect, fromPosition, GAMES, type Player, SETTLE_MS, test } from "./page";
import { json, jsonLines } from "./program";

function practising(...position: Parameters<typeof fromPosition>): string {
  return fromPosition(...position).replace(/^#\/\w+/, "#/practice");
}

const CHAIN_ROWS = ".B.... BRR... BYY...";
const CHAIN = practising("stones", "queue: RG BB;goal: chain 2;moves: 1", CHAIN_ROWS);
const WELL = practising("blocks", "queue: O I T", "XXXXXXXXX.");
const FLAT = practising("cube", "size: 4x4x1", "2,2,.,. .,.,.,. .,.,.,. 512,.,.,.");

async function choose(player: Player, move: string): Promise<void> {
  await player.moveRow(move).click();
  await player.wait(4 * SETTLE_MS);
}

async function paste(player: Player, text: string, into = "body"): Promise<void> {
  await player.page.locator(into).evaluate((target, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

const strip = (player: Player): Locator => player.page.locator(".goal-strip");

test.beforeEach(({ player }) => player.withoutWebgl());

test("it never reads or writes a best score", async ({ player }) => {
  await player.page.addInitScript(() => {
    const touched: string[] = [];
    Object.assign(window, { touched });
    for (const method of ["getItem", "setItem", "removeItem"] as const) {
      Storage.prototype[method] = new Proxy(Storage.prototype[method], {
        apply(original, storage, args) {
          touched.push(args[0]);
          return Reflect.apply(original, storage, args);
        },
      });
    }
  });
  for (const [route, move] of [
    [CHAIN, "3r"],
    [WELL, "hold-I10r1"],
    [FLAT, "x-"],
  ]) {
    await player.open(route);
    await choose(player, move);
    expect(await player.state()).toMatchObject({ moves: 1, best: null });
    expect((await player.state()).score).toBeGreaterThan(0);
    const touched = await player.page.evaluate(() => window.touched);
    expect(touched.length).toBeGreaterThan(0);
    expect(touched.filter((key) => /best|daily/.test(key))).toEqual([]);
  }
});

test("nothing falls and nothing is dealt, until each is switched on", async ({ player }) => {
  await player.open(WELL);
  const { piece } = await player.state();
  await player.wait(5 * SETTLE_MS);
  expect((await player.state()).piece).toEqual(piece);
  await player.press("Space");
  expect((await player.state()).queue).toEqual(["I", "T"]);
  await player.button("Deal").click();
  expect((await player.state()).queue).toHaveLength(4);
  await player.button("Gravity").click();
  await player.wait(25 * SETTLE_MS);
  expect((await player.state()).moves).toBe(2);
});

test("undo, redo and reset work by key and by button", async ({ player }) => {
  await player.open(WELL);
  await player.press("Space", "Space", "Backspace");
  expect((await player.state()).moves).toBe(1);
  await player.press("Control+KeyY");
  expect((await player.state()).moves).toBe(2);
  await player.button("Reset").click();
  expect((await player.state()).board).toEqual(["XXXXXXXXX."]);
  await player.button("Redo").click();
  await player.press("Control+KeyZ", "Space", "KeyC");
  await player.button("Undo").click();
  expect(await player.state()).toMatchObject({ moves: 1, hold: null });
  // Ctrl+Z on a German keyboard.
  await player.page.dispatchEvent("body", "keydown", { key: "z", code: "KeyY", ctrlKey: true });
  expect((await player.state()).moves).toBe(0);
  const column = await player.column();
  await player.button("Deal").focus();
  await player.press("ArrowRight");
  await expect(player.button("Gravity")).toBeFocused();
  await player.button("Mute").click();
  await player.press("ArrowRight");
  expect(await player.column()).toBe(column + 1);
});

for (const [name, route] of Object.entries({ CHAIN, WELL, FLAT })) {
  test(`the table of ${name} is the command line's, and a row plays as it says`, async ({
    player,
  }) => {
    const text = new URLSearchParams(route.split("?")[1]).get("position") ?? "";
    const { moves } = json(["compare", "-"], text);
    await player.open(route);
    await expect(player.page.locator(".compare tbody")).toHaveCount(moves.length);
    const chosen = moves.findLast((move) => move.legal);
    await choose(player, chosen.move);
    expect(await player.state()).toMatchObject({ board: chosen.board, score: chosen.score });
  });
}

test("the table sorts, previews by pointer and by focus, and plays by key", async ({ player }) => {
  const ghosts = (): Promise<string[]> =>
    player.page
      .locator(".stone.ghost")
      .evaluateAll((all) => all.map((it) => it.style.gridColumnStart));
  await player.open(CHAIN);
  await player.moveRow("5r").hover();
  await player.wait(0);
  expect((await ghosts()).sort()).toEqual(["5", "6"]);
  await player.button("Chain").click();
  const first = player.page.locator(".compare tbody").first();
  await expect(first.getByRole("cell").first()).toHaveText("2");
  await player.page.mouse.move(0, 0);
  await player.moveRow("6u").getByRole("button").focus();
  await player.wait(0);
  expect(await ghosts()).toEqual(["6", "6"]);
  await player.press("Space");
  expect((await player.state()).board).toEqual([".B....", "BRR..G", "BYY..R"]);
});

test("on a touch screen a first tap previews and a second plays", async ({ newPlayer }) => {
  const player = await newPlayer({ hasTouch: true, viewport: { width: 360, height: 640 } });
  await player.open(WELL);
  await player.moveRow("O1u2").tap();
  await expect(player.moveRow("O1u2")).toHaveClass(/pointed/);
  expect((await player.state()).moves).toBe(0);
  await player.moveRow("O1u2").tap();
  expect((await player.state()).moves).toBe(1);
  await player.button("Edit").tap();
  await player.page.locator('[data-cell="9 0 0"]').tap();
  expect((await player.state()).board.at(-1)).toBe("XXXXXXXXXX");
});

test("a chain can be stepped link by link", async ({ player }) => {
  await player.open(CHAIN);
  await player.button("Step").click();
  await choose(player, "3r");
  for (const shown of ["0", "1"]) {
    await expect(player.gauge("chain")).toHaveText(shown);
    await player.press("Enter");
    await player.wait(3 * SETTLE_MS);
  }
  await expect(strip(player)).toContainText("Solved!");
});

test("the editor paints by mouse and by keyboard, and sets the queue and goal", async ({
  player,
}) => {
  const { page } = player;
  await player.open(WELL);
  await player.button("Edit").click();
  await player.button("T").click();
  await page.locator('[data-cell="0 1 0"]').dragTo(page.locator('[data-cell="1 1 0"]'));
  await page.locator('[data-cell="8 0 0"]').click({ button: "right" });
  await player.press("Escape", "Escape", "Backspace", "KeyU", "ArrowUp", "ArrowUp", "Space");
  await page.getByLabel("Queue").fill("o q");
  await expect(page.getByRole("alert")).toContainText('unknown piece "q"');
  await page.getByLabel("Queue").fill("t");
  await page.getByLabel("Hold").fill("o");
  await page.getByLabel("Lines", { exact: true }).fill("1");
  expect(await player.state()).toMatchObject({
    board: ["T.........", "TT........", "XXXXXXXX.."],
    queue: ["T"],
    hold: "O",
  });
  await player.button("Compare").click();
  await choose(player, "hold-O9u1");
  await expect(strip(player)).toContainText("Solved!");
});

test("an edit survives a reload, and the lesson's link still opens the lesson", async ({
  player,
}) => {
  const { page } = player;
  await player.open("#/practice?lesson=stones/first-chain");
  const { board } = await player.state();
  await player.button("Edit").click();
  await player.button("Clear the board").click();
  await expect(page).toHaveURL(/position=/);
  await page.locator(".course [aria-current=true]").click();
  await expect.poll(async () => (await player.state()).board).toEqual(board);
  await page.goBack();
  await player.reload();
  expect((await player.state()).board).toEqual([]);
});

test("a half-solved puzzle is copied, and solved, with what is left of its goal", async ({
  player,
}) => {
  await player.open(
    practising("blocks", "queue: I I;goal: lines 2;moves: 2", "XXX....XXX XXX....XXX"),
  );
  await player.press("Space");
  await player.button("Share").click();
  await expect(player.page.getByRole("textbox")).toHaveValue(/goal: lines 1\nmoves: 1/);
  await player.button("Show me").click();
  await expect(player.page.locator(".solution li")).toHaveCount(1);
});

test("the editor places tiles and glitches in any layer", async ({ player }) => {
  await player.open("#/practice?game=cube&size=3x3x3&edit");
  await player.button("Clear the board").click();
  await player.button("512").click();
  await player.page.locator('[data-cell="0 0 0"]').click();
  await player.button("G").click();
  await player.page.locator('[data-cell="1 1 1"]').click();
  const board = Object.assign(Array(27).fill(0), { 0: 512, 13: -1 });
  expect((await player.state()).board).toEqual(board);
});

for (const game of GAMES) {
  test(`a ${game} lesson is solved, remembered, and leads to the next`, async ({ player }) => {
    const [first, second] = jsonLines(["lessons"]).filter((lesson) => lesson.game === game);
    await player.open(`#/practice?game=${game}`);
    await expect(player.page.getByRole("heading", { name: first.title })).toBeVisible();
    await player.button("Hint").click();
    await expect(player.page.locator(".hint")).toHaveText(first.hint);
    for (const move of json(["solve", "-"], first.position).moves) {
      await choose(player, move);
    }
    await player.press("Enter");
    await expect(player.page.getByRole("heading", { name: second.title })).toBeVisible();
    await player.open(`#/practice?game=${game}`);
    await expect(player.page.getByRole("heading", { name: second.title })).toBeVisible();
    await expect(player.page.locator(".badge.done")).toHaveCount(1);
  });

  test(`"Practise from here" opens the ${game} position from the pause card`, async ({
    player,
  }) => {
    await player.start(`#/${game}?seed=4`);
    await player.press("Space", "ArrowLeft", "ArrowUp");
    await player.hold("ArrowDown", SETTLE_MS);
    await player.wait(SETTLE_MS);
    await player.press("Escape");
    const { board, queue, moves } = await player.state();
    expect(moves).toBeGreaterThan(0);
    await player.page.getByRole("link", { name: "Practise from here" }).click();
    await player.page.locator(".practice").waitFor();
    expect(await player.state()).toMatchObject({ game, board, queue, phase: "playing" });
  });
}

test("after a lost game, practice starts one move before the end", async ({ player }) => {
  await player.start("#/blocks?seed=4");
  let before = await player.state();
  await player.playOut(async () => {
    before = await player.state();
    await player.press("Space");
  });
  await player.page.getByRole("link", { name: "Practise from here" }).click();
  await player.page.locator(".practice").waitFor();
  expect(await player.state()).toMatchObject({ board: before.board, queue: before.queue });
});

test('"Show me" plays a solution, which earns no tick', async ({ player }) => {
  await player.open("#/practice?lesson=stones/first-chain");
  await player.button("Show me").click();
  await expect(async () => {
    await player.skipTimers(SETTLE_MS);
    await player.wait(SETTLE_MS);
    expect(await strip(player).textContent()).toContain("Solved!");
  }).toPass({ intervals: [20] });
  await expect(player.page.locator(".badge.done")).toHaveCount(0);
  await player.press("Enter");
  expect((await player.state()).moves).toBe(0);
  await player.button("Redo").click();
  await expect(strip(player)).toContainText("Solved!");
  expect(await player.page.evaluate(() => Object.keys(localStorage).join())).not.toContain(
    "lesson",
  );
});

test("no solution and a search limit are different answers", async ({ player }) => {
  const answer = player.page.locator(".solver-answer");
  await player.open(practising("stones", "queue: RG BB;goal: chain 9", CHAIN_ROWS));
  await player.button("Show me").click();
  await expect(answer).toHaveText("This puzzle has no solution.");
  await player.open(practising("blocks", `queue: ${"IOTSZJL".repeat(3)};goal: t-spin 3`, ""));
  await player.button("Show me").click();
  await expect(answer.getByRole("progressbar", { name: "Searching…" })).toBeVisible();
  // The page still takes keys while the search runs.
  await player.press("ArrowLeft");
  expect(await player.column()).toBe(2);
  await expect(answer).toContainText("reached its limit", { timeout: 80_000 });
});

test("pasted text and links open, and a bad paste changes nothing", async ({ player }) => {
  await player.open(WELL);
  await paste(player, "game: stones\nboard:\nRB<b>..");
  await expect(strip(player)).toContainText('Line 3: unknown cell "<"');
  expect((await player.state()).board).toEqual(["XXXXXXXXX."]);

  await paste(
    player,
    "ＧＡＭＥ：　ｓｔｏｎｅｓ\r\ntitle: <img src=x>\r\nqueue: rb\r\nboard:\r\n g, g,.,.,.,.",
  );
  await expect.poll(async () => (await player.state()).board).toEqual(["GG...."]);
  await expect(player.page.locator("img")).toHaveCount(0);

  await paste(player, json(["link", "-"], "game: blocks\nqueue: T\nboard:\nIIII......").link);
  await expect.poll(() => player.state()).toMatchObject({ board: ["IIII......"], queue: ["T"] });

  await player.button("Share").click();
  await paste(player, `${player.site}index.html#/practice?lesson=blocks/hold`, "textarea");
  await player.button("Load this").click();
  await expect(player.page.getByRole("heading", { name: "Hold a piece" })).toBeVisible();
});

test("a link to this page is found in a message", async ({ player }) => {
  await player.open(WELL);
  for (const [row, before, after] of [
    ["R.....", "Try this: ", "."],
    ["G.....", "これ「", "」を見て"],
    ["B.....", "Hi,\n\n> (", "), and tell me\n\nKim"],
  ] as const) {
    const link = `https://example.com/#/practice?position=game%3A%20stones%0Aboard%3A%0A${row}%0A`;
    const wrapped = `${link.slice(0, 60)}\n> ${link.slice(60, 70)}\u200B${link.slice(70)}`;
    await paste(player, before + wrapped + after);
    await expect.poll(async () => (await player.state()).board).toEqual([row]);
  }
});

test("a position is copied as text, as a link and as a fumen", async ({ player }) => {
  const copy = (button: string): Promise<string> => player.copyWith(button);
  await player.watchClipboard();
  await player.open(WELL);
  await player.press("Space");
  const { board, queue } = await player.state();
  await player.button("Share").click();
  expect(json(["show", "-"], await copy("Copy the text"))).toMatchObject({ board, queue });
  expect(json(["show", await copy("Copy as fumen")])).toMatchObject({ board, queue });
  await player.open(new URL(await copy("Copy a link")).hash);
  expect(await player.state()).toMatchObject({ board, queue });
});
