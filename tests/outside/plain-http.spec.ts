// The site as another machine on the network sees it: over plain HTTP, with no secure context.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { headlessOptions } from "../../scripts/chromium";
import { Server } from "../../scripts/server";
import { filesIn, Host } from "./host";
import { expect, type Player, SITE, test } from "./page";
import { useEveryPart } from "./parts";
import { joinRoom, openRoom, sayReady, until } from "./rooms";
import { expectSilence, expectSound, tapSpeakers } from "./speakers";

// A browser trusts the loopback address, but not a name that merely leads there.
const NAME = "tsubu.test";
const { args = [], ...options } = headlessOptions();
const host = new Host();

test.describe.configure({ mode: "default" });

test.use({
  hasSound: true,
  launchOptions: {
    ...options,
    args: [...args, "--no-proxy-server", `--host-resolver-rules=MAP ${NAME} 127.0.0.1`],
  },
});

test.beforeAll(() => {
  host.folders["/"] = filesIn(fileURLToPath(SITE));
  return host.listen();
});

test.afterAll(() => host.close());

test.beforeEach(({ player }) => {
  player.site = `${host.origin.replace("127.0.0.1", NAME)}/`;
});

/** What the real clipboard holds. */
async function pasted(player: Player): Promise<string> {
  const { page } = await player.newTab();
  await page.setContent("<textarea></textarea>");
  await page.locator("textarea").press("ControlOrMeta+v");
  return page.locator("textarea").inputValue();
}

test("music plays and pauses, and every part loads", async ({ player }) => {
  await player.page.addInitScript(tapSpeakers);
  await player.start("#/stones?seed=1");
  expect(await player.page.evaluate(() => isSecureContext)).toBe(false);
  await expectSound(player);
  await player.press("p");
  await expectSilence(player);
  await useEveryPart(player);
});

test("a game is saved, and its replay is downloaded and copied", async ({ player }) => {
  await player.start("#/blocks?seed=1");
  await player.press("Space", "p");
  await player.reload();
  expect(await player.state()).toMatchObject({ phase: "paused", moves: 1 });
  await player.press("Enter");
  await player.playOut(() => player.press("Space"));
  await player.page.getByRole("link", { name: "Replay" }).click();

  const downloading = player.page.waitForEvent("download");
  await player.button("Download").click();
  const file = readFileSync(await (await downloading).path(), "utf8");
  expect(file).toBe(await player.page.evaluate(() => window.tsubu.replay()));

  await player.button("Copy a link").click();
  await expect(player.page.getByText("Copied")).toBeVisible();
  await expect(player.button("Copy a link")).toBeFocused();
  expect(await pasted(player)).toContain(`${player.site}index.html#/replay?`);
});

test.describe("in a room", () => {
  test.use({ isRealTime: true });

  test("a phone plays by touch, with sound", async ({ player, newPlayer }) => {
    const server = await Server.start();
    try {
      const phone = await newPlayer({ hasTouch: true, viewport: { width: 360, height: 640 } });
      player.site = phone.site = server.url.replace("127.0.0.1", NAME);
      await phone.page.addInitScript(tapSpeakers);
      await joinRoom(phone, await openRoom(player, "game=blocks"));
      expect(await phone.page.evaluate(() => isSecureContext)).toBe(false);
      await sayReady(player, phone);
      await phone.page.locator(".pad [data-button=drop]").tap();
      await until(player, { rival: { moves: 1 } });
      await expectSound(phone);
    } finally {
      await server.stop();
    }
  });
});
