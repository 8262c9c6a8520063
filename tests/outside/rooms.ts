// Players in a room online, in real time.
import { matchState } from "./matches";
import { expect, type Player } from "./page";

const PATIENCE = { timeout: 40_000, intervals: [50] };

export async function until(player: Player, wanted: object): Promise<void> {
  await expect.poll(() => matchState(player), PATIENCE).toMatchObject(wanted);
}

/** Gives the room's code. */
export async function openRoom(player: Player, terms: string): Promise<string> {
  await player.open(`#/versus?against=online&${terms}`);
  await until(player, { room: expect.any(String) });
  return (await matchState(player)).room as string;
}

export async function joinRoom(player: Player, code: string): Promise<void> {
  await player.open(`#/versus?room=${code}`);
  await until(player, { room: code });
}

export async function untilPlaying(...players: Player[]): Promise<void> {
  for (const player of players) {
    await until(player, { phase: "playing", countdown: 0, piece: expect.any(Array) });
  }
}

export async function sayReady(...players: Player[]): Promise<void> {
  for (const player of players) {
    await player.press("Enter");
  }
  await untilPlaying(...players);
}

/** In Blocks, drops pieces where they are until that has lost the round. */
export async function loseRound(player: Player): Promise<void> {
  await untilPlaying(player);
  while (!(await player.page.locator(".stamp").first().isVisible())) {
    await player.press("Space");
    await player.wait(40);
  }
}

export function matchFile(player: Player): Promise<string | null> {
  return player.page.evaluate(() => window.tsubu.replay());
}
