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
  await player.button("Play from here").click();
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

test("the history lists and plots games, and never forgets a best", async ({ player }) => {
  const best = (await loseBlocks(player)).at(-1)?.score ?? 0;
  await player.follow("#/history");
  await expect(player.page.locator(".past li")).toHaveCount(1);
  // Abandoned after one piece each, these all score less.
  await player.follow("#/blocks");
  await player.page.evaluate(async () => {
    for (let game = 0; game < 305; game++) {
      window.testClock.sleep(1);
      for (const code of ["KeyR", "Space"]) {
        dispatchEvent(new KeyboardEvent("keydown", { code }));
        dispatchEvent(new KeyboardEvent("keyup", { code }));
      }
      await new Promise((done) => setTimeout(done));
    }
  });
  await expect(async () => {
    await player.follow("#/");
    await player.follow("#/history?game=blocks");
    await expect(player.page.locator(".past li")).toHaveCount(301, { timeout: 2000 });
  }).toPass();
  await expect(player.page.locator(".past li").last()).toContainText(`${best}Best`);
  await expect(player.page.locator(".plot circle")).toHaveCount(301);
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
  const outcome = elsewhere.page.locator(".transfer [role=status]");
  await pick(elsewhere, "Import", file.slice(0, -20));
  await expect(outcome).toContainText("Nothing was imported");
  expect(await stored(elsewhere)).toEqual(before);

  for (const _ of ["once", "twice"]) {
    await pick(elsewhere, "Import", file);
    await expect(outcome).toContainText("Imported");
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
