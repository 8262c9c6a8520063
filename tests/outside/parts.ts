// A walk through the page that needs each of its parts.
import { expect, type Player } from "./page";

export async function useEveryPart(player: Player): Promise<void> {
  const { page } = player;
  await player.follow("#/cube?seed=1");
  await player.awaitSolid();
  await player.press("h");
  await page.locator(".coach-words p:not(.about)").waitFor();
  for (const screen of ["daily", "history", "practice", "versus", "train"]) {
    await player.follow(`#/${screen}`);
    await page.locator(`.screen.${screen}`).waitFor();
  }
  for (const route of ["puzzles?game=cube", "trainer?game=cube&name=reading"]) {
    await player.follow(`#/${route}`);
    await page.locator(".goal-strip .condition").waitFor();
  }
  await player.follow(`#/cube?daily=${new Date().toISOString().slice(0, 10)}`);
  await player.playOut(() => player.press(..."wasdqe".repeat(5)));
  await page.locator(".medals").waitFor();
  await player.follow("#/playing");
  await page.locator(".playing-list").waitFor();
  for (const screen of ["replay", "review"]) {
    await player.follow(`#/${screen}?id=none`);
    await expect(page.getByRole("link", { name: "History" })).toBeVisible();
  }
  await player.follow("#/blocks?ghost=best");
  await page.locator(".panel.ghost .note").waitFor();
  await player.follow("#/");
  await page.locator(".streak").waitFor();
  await page.evaluate(
    () =>
      new Promise<void>((polled) => {
        navigator.getGamepads = () => {
          polled();
          return [];
        };
        dispatchEvent(new Event("gamepadconnected"));
      }),
  );
  await player.button("Settings").click();
  await page.getByRole("slider", { name: "Music" }).waitFor();
  await player.button("Close").click();
  await player.button("日本語").click();
  await player.button("English").waitFor();
  await expect(page.locator(".toast")).toHaveCount(0);
}
