// The viewer, the history, daily challenges, and moving everything to another browser.
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { expect, GAMES, type Player, SETTLE_MS, type State, test } from "./page";
import { TWO_CHAIN } from "./positions";
import { json, saved } from "./program";

const DAY_MS = 24 * 60 * 60 * 1000;

async function loseBlocks(player: Player, route = "#/blocks?seed=1"): Promise<State[]> {
  await player.start(route);
  const states = [await player.state()];
  await player.playOut(async () => {
    await player.wait(200);
    await player.press("Space");
    states.push(await player.state());
  });
  return states;
}

async function watch(player: Player, open: () => Promise<unknown>): Promise<void> {
  await open();
  await player.page.locator(".timeline").waitFor();
}

async function downloaded(player: Player, button: string): Promise<string> {
  const download = player.page.waitForEvent("download");
  await player.button(button).click();
  return readFileSync(await (await download).path(), "utf8");
}

async function pick(player: Player, button: string, contents: string): Promise<void> {
  const chooser = player.page.waitForEvent("filechooser");
  await player.button(button).click();
  await (await chooser).setFiles(saved("picked.txt", contents));
}

function replayOf(player: Player): Promise<string> {
  return player.page.evaluate(() => window.tsubu.replay());
}

test.beforeEach(({ player }) => player.withoutWebgl());

test("the viewer plays, steps, seeks and branches into practice", async ({ player }) => {
  const states = await loseBlocks(player);
  const boardAfter = (moves: number) => ({ moves, board: states[moves].board });
  await watch(player, () => player.page.getByRole("link", { name: "Replay" }).click());
  await player.wait(450);
  expect(await player.state()).toMatchObject(boardAfter(2));
  await player.press("ArrowUp");
  await player.wait(200);
  expect(await player.state()).toMatchObject(boardAfter(4));
  await player.press("Space");
  await player.wait(SETTLE_MS);
  await player.press("ArrowLeft");
  expect(await player.state()).toMatchObject(boardAfter(3));
  await player.page.getByRole("slider").fill("1500");
  expect(await player.state()).toMatchObject(boardAfter(7));
  await player.press("ArrowLeft", "ArrowLeft", "ArrowRight");
  expect(await player.state()).toMatchObject(boardAfter(6));
  await player.press("Space");
  await expect(player.button("Pause")).toBeVisible();
  await player.press("ArrowRight");
  await player.button("Practise from here").click();
  await player.page.locator(".practice").waitFor();
  expect(await player.state()).toMatchObject({ board: states[7].board, queue: states[7].queue });
});

test("a replay travels as a download, a picked file, a dropped file and a link", async ({
  player,
  newPlayer,
}) => {
  await player.watchClipboard();
  await player.start(TWO_CHAIN);
  await player.hold("ArrowDown", SETTLE_MS / 2);
  await player.wait(3 * SETTLE_MS);
  const { score, board } = await player.state();
  const replay = await replayOf(player);
  const showsTheGame = async (viewer: Player): Promise<void> => {
    await expect(
      viewer.page.locator(".marks").getByRole("button", { name: "2 chain" }),
    ).toHaveCount(1);
    await viewer.press("End");
    expect(await viewer.state()).toMatchObject({ score, board });
  };

  await player.open("#/history");
  await watch(player, () => pick(player, "Open a replay file", replay));
  await showsTheGame(player);
  expect(json(["verify", "-"], await downloaded(player, "Download"))).toMatchObject({
    ok: true,
    score,
  });
  const link = await player.copyWith("Copy a link");

  const friend = await newPlayer();
  await watch(friend, () => friend.open(new URL(link).hash));
  await showsTheGame(friend);
  for (const after of [").", "」を見て"]) {
    await friend.open("#/");
    await watch(friend, () => friend.open(new URL(link).hash + after));
    await showsTheGame(friend);
  }
  await friend.open("#/");
  await watch(friend, () =>
    friend.page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "game.tsubu"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, replay),
  );
  await showsTheGame(friend);
});

test("a damaged replay, a cut link and a link that inflates hugely are refused", async ({
  player,
}) => {
  await loseBlocks(player);
  const replay = await replayOf(player);
  const packed = (text: string | Buffer): string => deflateSync(text).toString("base64url");
  const cases: [string, RegExp][] = [
    [packed(replay.replace("seed: 1", "seed: 2")), /Line \d+/],
    [packed(replay).slice(0, -12), /damaged or cut off/],
    [packed(Buffer.alloc(200 * 2 ** 20, "x")), /16 MiB/],
  ];
  for (const [link, cause] of cases) {
    await player.open(`#/replay?z=${link}`);
    await expect(player.page.getByRole("alert")).toHaveText(cause);
  }
});

test("no game is forgotten: restarted ones wait, and the history pages them", async ({
  player,
}) => {
  const best = (await loseBlocks(player)).at(-1)?.score ?? 0;
  // Left after one piece each, these all score less.
  await player.follow("#/blocks");
  await player.page.evaluate(() => {
    for (let game = 0; game < 305; game++) {
      window.testClock.sleep(1);
      for (const code of ["KeyR", "Space"]) {
        dispatchEvent(new KeyboardEvent("keydown", { code }));
        dispatchEvent(new KeyboardEvent("keyup", { code }));
      }
    }
  });
  await player.follow("#/");
  await player.page.getByRole("link", { name: "In progress 305" }).click();
  await player.button("Move the restarted games to the history (304)").click();
  await expect(player.page.locator(".in-progress")).toHaveCount(1);
  await player.follow("#/history");
  for (const shown of [50, 100, 200]) {
    await expect(player.page.locator(".past li")).toHaveCount(shown);
    await player.button("Show more").click();
  }
  await expect(player.page.locator(".past li")).toHaveCount(305);
  await expect(player.page.locator(".past li").last()).toContainText(`${best}Best`);
  await expect(player.page.locator(".plot circle")).toHaveCount(305);

  // Either way back from a replay finds the same row, though it is not of the latest mode.
  const { page } = player;
  await player.follow("#/stones?seed=1");
  await player.press("Enter");
  await page.keyboard.down("ArrowDown");
  await player.playOut(() => player.wait(10 * SETTLE_MS, SETTLE_MS));
  await page.keyboard.up("ArrowDown");
  await player.follow("#/history");
  await player.button("Blocks").click();
  await player.button("Show more").click();
  const row = page.locator(".past .watch").nth(80);
  for (const goBack of [
    () => page.goBack(),
    () => page.getByLabel("Back", { exact: true }).click(),
  ]) {
    await watch(player, () => row.click());
    await goBack();
    await expect(row).toBeInViewport();
  }
});

test("one game, a mode or everything can be deleted, and put back", async ({ player }) => {
  const best = (await loseBlocks(player)).at(-1)?.score ?? 0;
  await player.press("Enter", "Space");
  await player.follow("#/history");
  const { page } = player;
  const outcome = page.locator(".outcome");
  const marathon = page.getByRole("button", { name: /^Marathon/ });
  await player.button("Delete").click();
  await expect(outcome).toContainText("Deleted 1 game.");
  await expect(page.locator(".past li")).toHaveCount(0);
  await expect(marathon).not.toContainText(String(best));
  await player.button("Undo").click();
  await expect(marathon).toContainText(String(best));

  await page.getByText("Delete…").click();
  await player.button("All past games of Blocks Marathon").dblclick();
  await expect(page.locator(".past li")).toHaveCount(1);
  await page.getByRole("button", { name: /^Press again/ }).click();
  await expect(page.locator(".past li")).toHaveCount(0);
  await page.getByRole("button", { name: /^Everything/ }).click();
  await page.getByRole("button", { name: /^Press again/ }).click();
  await expect(marathon).toContainText("–");
  await player.button("Undo").click();
  await expect(outcome).toContainText("Put back.");
  await player.follow("#/");
  await player.follow("#/history");
  await player.button("Undo the last deletion").click();
  await expect(page.locator(".past li")).toHaveCount(1);
  await player.open("#/playing");
  await player.button("Delete").click();
  await expect(page.getByText("No game is in progress.")).toBeVisible();
  await player.button("Undo").click();
  await page.locator(".in-progress").click();
  await expect.poll(() => player.state()).toMatchObject({ phase: "paused", moves: 1, best });
});

test("a history that cannot be read says so, and its export is marked", async ({ player }) => {
  await loseBlocks(player);
  await player.page.getByRole("link", { name: "Replay" }).waitFor();
  await player.page.evaluate(() => {
    IDBObjectStore.prototype.getAll = () => {
      throw new DOMException("lost", "UnknownError");
    };
  });
  await player.follow("#/history");
  await expect(player.page.locator(".past")).toContainText("could not be read");
  const download = player.page.waitForEvent("download");
  await player.button("Export all").click();
  expect((await download).suggestedFilename()).toContain("partial");
  await expect(player.page.locator(".outcome")).toContainText("Keep your earlier backup");
});

test("lasting storage is asked for, and without it a backup is offered", async ({ player }) => {
  await player.page.addInitScript(() => {
    navigator.storage.persisted = async () => false;
    navigator.storage.persist = async () => !Reflect.set(window, "hasAsked", true);
  });
  const days = Array.from(
    { length: 25 },
    (_, day) => `2026-01-${String(day + 1).padStart(2, "0")}`,
  );
  await player.store(Object.fromEntries(days.map((day) => [`tsubu.daily.cube.${day}`, "4"])));
  await player.start("#/blocks");
  await player.press("Space");
  expect(await player.page.evaluate(() => Reflect.get(window, "hasAsked"))).toBe(true);
  await player.follow("#/");
  const download = player.page.waitForEvent("download");
  await player.page.locator(".backup-offer").getByText("Export all").click();
  expect(readFileSync(await (await download).path(), "utf8")).toMatch(/^playing /m);
});

test("the score before a hint counts, and every screen says so", async ({ player }) => {
  await player.start("#/blocks?seed=1");
  await player.press("Space");
  const earned = (await player.state()).score;
  await player.wait(200);
  await player.press("h");
  await expect(player.page.locator(".panel.score")).toContainText(`${earned} before help`);
  await player.playOut(() => player.press("Space"));
  await expect(player.page.locator(".card")).toContainText(`Only the ${earned} before help counts`);
  await player.follow("#/history");
  await expect(player.page.locator(".past li")).toContainText(`Best · ${earned} before help`);
});

test("a daily counts for the day on which it began, and none can be rehearsed", async ({
  player,
}) => {
  const { page } = player;
  await player.watchClipboard();
  await player.prefer({ "blocks.countdown": 0 });
  await player.open("#/");
  await page.evaluate(() => window.testClock.sleep(Date.UTC(2030, 0, 31, 23, 30) - Date.now()));
  await player.follow("#/blocks?daily=2030-02-01");
  await expect(page.getByRole("alert")).toContainText("opens at midnight UTC");
  await player.follow("#/blocks?daily=2030-01-31");
  await player.press("Enter", "Space");
  await player.follow("#/daily");
  await expect(page.locator("main")).toContainText(/opens in 0 h (29|30) min/);
  await page.getByRole("link", { name: "Play again" }).click();
  await expect.poll(() => player.state()).toMatchObject({ phase: "title" });
  await player.press("Enter", "Space", "Escape");
  await page.evaluate((day) => window.testClock.sleep(day), DAY_MS / 2);
  await player.press("Enter");
  const { score } = await player.playOut(() => player.press("Space"));
  expect(await player.copyWith("Copy the result")).toContain(
    `2030-01-31 · Blocks Ultra · ${score}`,
  );
  await player.button("New game").click();
  await expect(page.locator(".mode-name")).toHaveText("Daily 2030-02-01");
  expect(page.url()).toContain("daily=2030-02-01");
  await player.follow("#/blocks?daily=2030-01-30");
  await expect(page.locator(".card")).toContainText("This challenge has closed");
});

test("the daily challenge is one game for everyone, with a streak and a line", async ({
  player,
  newPlayer,
}) => {
  await player.watchClipboard();
  const abroad = await newPlayer({ timezoneId: "Pacific/Kiritimati" });
  await abroad.withoutWebgl();
  const playToday = async (who: Player, index: number): Promise<State> => {
    await who.follow("#/daily");
    await who.page.getByRole("link", { name: /^Play/ }).nth(index).click();
    await who.page.locator(".play").waitFor();
    return who.state();
  };
  for (const who of [player, abroad]) {
    await who.open("#/");
    await who.page.evaluate(() => window.testClock.sleep(Date.UTC(2030, 0, 31, 23) - Date.now()));
  }
  for (const index of GAMES.keys()) {
    expect(await playToday(abroad, index)).toEqual(await playToday(player, index));
  }
  const queues = [];
  for (const _ of ["first day", "second day"]) {
    queues.push((await playToday(player, 1)).queue);
    await player.press("Enter");
    await player.awaitCountdown();
    await player.playOut(() => player.press("Space"));
    await player.page.evaluate(
      (day) => window.testClock.sleep(day),
      queues.length === 1 ? DAY_MS : 0,
    );
  }
  expect(queues[0]).not.toEqual(queues[1]);

  const { score } = await player.state();
  expect(await player.copyWith("Copy the result")).toBe(
    `Tsubu daily 2030-02-01 · Blocks Ultra · ${score} · streak 2`,
  );

  await player.follow("#/daily");
  await player.page.evaluate((day) => window.testClock.sleep(day), DAY_MS);
  await expect(player.page.locator('a[href$="daily=2030-02-02"]')).toHaveCount(GAMES.length);
});

test("an export merges elsewhere and lowers no best, and a cut one changes nothing", async ({
  player,
  newPlayer,
}) => {
  const stored = (who: Player) => who.page.evaluate(() => ({ ...localStorage }));
  await player.store({
    "tsubu.best.blocks.sprint": "90000",
    "tsubu.best.stones.rush": "500",
    "tsubu.lesson.cube/depth": "done",
  });
  await player.prefer({ theme: "night", music: 10 });
  const score = (await loseBlocks(player)).at(-1)?.score;
  await player.follow("#/history");
  const file = await downloaded(player, "Export all");

  const elsewhere = await newPlayer();
  await elsewhere.store({ "tsubu.best.blocks.sprint": "95000", "tsubu.best.stones.rush": "700" });
  await elsewhere.prefer({ music: 30 });
  await elsewhere.open("#/history");
  const before = await stored(elsewhere);
  const outcome = elsewhere.page.locator(".outcome");
  await pick(elsewhere, "Import", file.slice(0, -20));
  await expect(outcome).toContainText("Nothing was imported");
  expect(await stored(elsewhere)).toEqual(before);

  for (const said of [
    "Added: past games 1; bests 2; lessons 1; settings 1.",
    "Nothing was added.",
  ]) {
    await pick(elsewhere, "Import", file);
    await expect(outcome).toContainText(said);
  }
  await expect(elsewhere.page.locator("html")).toHaveAttribute("data-theme", "night");
  await expect(elsewhere.page.locator(".past li")).toHaveCount(1);
  expect(await stored(elsewhere)).toMatchObject({
    "tsubu.best.blocks.marathon": String(score),
    "tsubu.best.blocks.sprint": "90000",
    "tsubu.best.stones.rush": "700",
    "tsubu.lesson.cube/depth": "done",
    "tsubu.setting.music": "30",
  });
  await watch(elsewhere, () => elsewhere.page.locator(".past .watch").click());
});

test("the terminal's keys come back from the page unchanged, and a phone shows the outcome", async ({
  player,
}) => {
  const file = readFileSync(new URL("terminal-keys.export", import.meta.url), "utf8");
  const keysIn = (text: string) => text.match(/^setting terminal\.keys.*/gm)?.sort();
  await player.page.setViewportSize({ width: 360, height: 640 });
  await player.open("#/history");
  await pick(player, "Import", file);
  await expect(player.page.locator(".outcome")).toContainText(/^Added: settings \d+\.$/);
  await expect(player.page.locator(".outcome .toast")).toBeInViewport({ ratio: 1 });
  await player.reload();
  await expect(player.page.locator(".notices")).toBeEmpty();
  expect(keysIn(file)).toHaveLength(4);
  expect(keysIn(await downloaded(player, "Export all"))).toEqual(keysIn(file));
});
