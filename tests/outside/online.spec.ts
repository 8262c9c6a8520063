// Real browsers in a room of a real server, through real delay.

import { Server } from "../../scripts/server";
import { matchState } from "./matches";
import { meddle } from "./meddle";
import { misfits } from "./misfits";
import { expect, type Player, test } from "./page";
import { json } from "./program";
import { joinRoom, loseRound, matchFile, openRoom, sayReady, until, untilPlaying } from "./rooms";
import { SlowLine } from "./slow-line";

test.use({ isRealTime: true });

let server: Server;
let line: SlowLine;
let site: string;

test.beforeEach(async ({ player }) => {
  server = await Server.start();
  line = new SlowLine(server.port, 0);
  site = await line.listen();
  player.site = site;
});

test.afterEach(async () => {
  line.close();
  await server.stop();
});

async function visitor(newPlayer: () => Promise<Player>, code: string): Promise<Player> {
  const player = await newPlayer();
  player.site = site;
  await joinRoom(player, code);
  return player;
}

function banner(player: Player) {
  return player.page.locator(".room-banner");
}

test("a whole match goes on through a reload, a late watcher and a killed server", async ({
  player: left,
  newPlayer,
}) => {
  test.slow();
  const code = await openRoom(left, "game=blocks&wins=2&seed=5");
  await expect(left.page.locator(".room-link")).toHaveText(
    `${site}index.html#/versus?room=${code}`,
  );
  const right = await visitor(newPlayer, code);
  await left.page.getByLabel("Your name").fill("<b>Aoi</b>");
  await right.page.getByLabel("Your name").fill("蓮");
  await expect(right.page.locator(".room-seats bdi")).toHaveText("<b>Aoi</b>");
  Object.assign(line, { delay: 100, jitter: 25 });
  await sayReady(left, right);

  await right.press("ArrowLeft", "Space");
  const { board, moves } = await matchState(right);
  expect(moves).toBe(1);
  await until(left, { rival: { board, moves } });
  await right.reload();
  await untilPlaying(right);
  expect(await matchState(right)).toMatchObject({ board, moves, room: code });

  const watcher = await visitor(newPlayer, code);
  await until(watcher, { rival: { board } });
  await loseRound(right);
  await untilPlaying(left, right);
  await left.press("Space");
  await until(right, { rival: { moves: 1 } });

  await server.stop("SIGKILL");
  await expect(banner(left)).toContainText(/Reconnecting|cannot be reached/);
  server = await Server.start(["--port", String(server.port)]);
  await untilPlaying(left, right);
  expect((await matchState(left)).moves).toBe(1);
  await loseRound(right);

  for (const player of [left, right, watcher]) {
    await until(player, { phase: "over", winner: "left" });
  }
  const file = (await matchFile(left)) ?? "";
  expect([await matchFile(right), await matchFile(watcher)]).toEqual([file, file]);
  expect(json(["verify", "-"], file)).toMatchObject({
    winner: "left",
    left: { wins: 2, name: "<b>Aoi</b>" },
    right: { wins: 0, name: "蓮" },
  });
  await expect(left.page.locator(".verdict-line")).toContainText("You win");
  await expect(right.page.locator(".verdict-line")).toContainText("<b>Aoi</b> wins");
  await expect(right.page.locator(".verdict-line")).toContainText("1–0");

  line.delay = 0;
  await right.page.getByRole("link", { name: "Review" }).click();
  await right.page.getByRole("link", { name: "Back", exact: true }).click();
  await until(right, { room: code, phase: "over" });
  for (const [player, count] of [
    [watcher, 0],
    [left, 1],
    [right, 1],
  ] as const) {
    await player.follow("#/history?game=blocks&mode=versus");
    await expect(player.page.locator("a[href^='#/replay?id=']")).toHaveCount(count);
  }
  await expect(right.page.locator(".past")).toContainText("<b>Aoi</b> – 蓮");
  await right.page.locator("a[href^='#/replay?id=']").click();
  await expect(right.button("蓮")).toHaveAttribute("aria-pressed", "true");
  expect(await matchFile(right)).toBe(file);
});

test("keys show at once however slow the line, and the game says whom it waits for", async ({
  player: left,
  newPlayer,
}) => {
  const code = await openRoom(left, "game=stones&wins=1");
  const right = await visitor(newPlayer, code);
  await sayReady(left, right);
  line.delay = 700;
  await expect(banner(left)).toContainText("Waiting for");
  const column = await left.column();
  await left.press("ArrowLeft");
  expect(await left.column()).toBe(column - 1);

  line.delay = 0;
  await right.setHidden(true);
  await expect(banner(left)).toContainText(/Waiting for Player 2 · forfeit in \d+ s/);
  await right.setHidden(false);
  await untilPlaying(left, right);
  line.cut();
  await expect(banner(left)).not.toBeEmpty();
  await untilPlaying(left, right);
  await left.press("ArrowLeft");
  expect(await left.column()).toBe(column - 2);
});

test("two tabs are two players, who resign, change the game and have a rematch", async ({
  player: left,
}) => {
  const code = await openRoom(left, "game=stones&wins=3");
  let right = await left.newTab();
  await right.open(`#/versus?room=${code.toLowerCase()}で待ってる`);
  await sayReady(left, right);
  await left.press("Escape");
  await left.page.locator(".card").getByRole("button", { name: "Resign" }).click();
  await until(right, { phase: "over", winner: "right" });
  await expect(right.page.locator(".verdict-line")).toContainText("Player 1 forfeited");

  await right.page.close();
  await expect(left.page.locator(".rematch-note")).toHaveText("Player 2 is away");
  right = await left.newTab();
  await joinRoom(right, code);
  await left.button("Room").click();
  await left.button("Blocks").click();
  await expect(right.page.locator(".rematch-note")).toContainText("Next: Blocks");
  await sayReady(left, right);
  await right.press("Space");
  await until(left, { game: "blocks", winner: null, rival: { moves: 1 } });
});

test("a room's cards fit small windows in both languages", async ({ newPlayer }) => {
  for (const locale of ["en-GB", "ja-JP"]) {
    const left = await newPlayer({ locale, hasTouch: true });
    left.site = site;
    const code = await openRoom(left, "game=blocks&wins=7&seed=18446744073709551615");
    const expectFit = async (): Promise<void> => {
      for (const [width, height] of [
        [360, 640],
        [802, 293],
      ] as const) {
        await left.page.setViewportSize({ width, height });
        await left.wait(100);
        expect(await left.page.evaluate(misfits), `${locale} ${width}`).toEqual([]);
      }
    };
    await expectFit();
    const right = await visitor(newPlayer, code);
    await right.page.getByLabel("Your name").fill("とても長い名前のプレイヤーです。");
    await sayReady(left, right);
    await expectFit();
    await right.press("Escape");
    await right.page.locator(".card").getByRole("button", { name: "Resign" }).click();
    await until(left, { phase: "over" });
    await expectFit();
  }
});

test("a wrong link, and a copy with no server, say what to do", async ({ player, newPlayer }) => {
  await player.open("#/versus?room=0123456789AB");
  await expect(player.page.locator(".card h2")).toHaveText("There is no such room");
  await player.follow("#/versus?room=0123");
  await expect(player.page.getByRole("alert")).toContainText("cut short");

  const alone = await newPlayer();
  const sockets: string[] = [];
  alone.page.on("websocket", (socket) => sockets.push(socket.url()));
  await alone.open("#/versus");
  await alone.button("Play a friend").click();
  await expect(alone.page.getByRole("alert")).toContainText("tsubu serve --host 0.0.0.0");
  expect(sockets).toEqual([]);
});

test("a room stands up to random input from both players", async ({ player, newPlayer }) => {
  const code = await openRoom(player, "game=blocks&wins=1");
  const players = [player, await visitor(newPlayer, code)];
  const route = `#/versus?room=${code}`;
  await sayReady(...players);
  const meddling = players.map(({ page }, side) =>
    page.evaluate(meddle, [route, 77 + side, 250] as const),
  );
  expect(Math.min(...(await Promise.all(meddling)))).toBeGreaterThan(20);
  for (const each of players) {
    await joinRoom(each, code);
  }
  await expect
    .poll(async () => (await matchFile(players[0])) === (await matchFile(players[1])))
    .toBe(true);
  expect(await (await fetch(`${server.url}health`)).json()).toMatchObject({ refused: 0 });
});
