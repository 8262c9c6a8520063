// The samples that the audio thread really sends to the speakers.
import { expect, test } from "./page";
import { AUDIBLE, expectSilence, expectSound, peak, tapSpeakers } from "./speakers";

test.use({ hasSound: true });

test.beforeEach(({ player }) => player.page.addInitScript(tapSpeakers));

test("Push Start has music from the first gesture, which stops on leaving", async ({ player }) => {
  await player.open("#/blocks");
  expect(await player.page.evaluate(() => window.speakers)).toBeUndefined();
  await player.page.mouse.click(10, 300);
  await expectSound(player);
  await player.follow("#/");
  await expectSilence(player);
});

test("pause, mute and a hidden tab each stop the sound until undone", async ({ player }) => {
  await player.start("#/stones?seed=1");
  await expectSound(player);
  for (const toggle of [() => player.press("p"), () => player.button("Mute").click()]) {
    await toggle();
    await expectSilence(player);
    await toggle();
    await expectSound(player);
  }
  await player.follow("#/cube?size=4x4x1");
  await player.setHidden(true);
  await expectSilence(player);
  await player.setHidden(false);
  await expectSound(player);
});

test("any gesture brings the sound back after an interruption", async ({ player }) => {
  await player.start("#/stones?seed=1");
  for (const gesture of [() => player.press("k"), () => player.page.mouse.click(10, 300)]) {
    await expectSound(player);
    await player.page.evaluate(() =>
      (window.speakers?.context as AudioContext | undefined)?.suspend(),
    );
    await expectSilence(player);
    await gesture();
  }
  await expectSound(player);
});

test("effects sound with the music turned down", async ({ player }) => {
  await player.prefer({ music: 0 });
  await player.open("#/cube?size=4x4x1&seed=1");
  await player.press("k");
  await expect
    .poll(() => player.page.evaluate(() => window.speakers?.context.currentTime))
    .toBeGreaterThan(0.5);
  await expectSilence(player);
  await expect(async () => {
    await player.press("a", "d", "u");
    expect(await peak(player)).toBeGreaterThan(AUDIBLE);
  }).toPass({ intervals: [50] });
});
