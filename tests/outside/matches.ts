// Matches on the page, for tests.
import { expect, type Player, SETTLE_MS, type State } from "./page";

export interface MatchState extends State {
  owed: number;
  rival: { board: string[]; moves: number; score: number };
  winner: "left" | "right" | null;
  room: string | null;
}

export async function matchState(player: Player): Promise<MatchState> {
  return (await player.state()) as MatchState;
}

/** Lets time pass slowly enough for the rival's thread, until the state is as wanted. */
export async function waitUntil(player: Player, isDone: (state: MatchState) => boolean) {
  for (let step = 0; step < 2000; step++) {
    const state = await matchState(player);
    if (isDone(state)) {
      return state;
    }
    await player.wait(150, 150);
  }
  throw new Error("The match never got there.");
}

/** Piles pieces up with a key until the match is over, and waits for its card to take keys. */
export async function loseMatch(player: Player, key: string): Promise<MatchState> {
  while ((await player.state()).phase === "playing") {
    await player.hold(key, 500, 250);
  }
  await player.wait(SETTLE_MS, 250);
  await expect(player.page.locator(".card[data-card=over]")).toBeVisible();
  return matchState(player);
}
