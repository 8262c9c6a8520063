// A plain player of Blocks, for tests that need many lines cleared.
import type { Player, State } from "./page";

type Cells = NonNullable<State["piece"]>;

// Runs in the page, since a game takes a thousand key presses.
async function stack(goal: number): Promise<void> {
  const COLUMNS = 10;
  const state = () => window.tsubu.state() as State;
  const piece = (): Cells => state().piece ?? [];
  const tap = (code: string, times = 1): void => {
    for (let count = 0; count < times; count++) {
      dispatchEvent(new KeyboardEvent("keydown", { code }));
      dispatchEvent(new KeyboardEvent("keyup", { code }));
    }
  };
  // Prefers low places that cover no gap and touch many neighbours.
  const worth = (cells: Cells, rows: string[]): number => {
    const isFilled = (x: number, y: number): boolean =>
      x < 0 || x >= COLUMNS || y < 0 || (rows[y]?.[x] ?? ".") !== ".";
    let resting = cells;
    while (!resting.some(([x, y]) => isFilled(x, y - 1))) {
      resting = resting.map(([x, y]) => [x, y - 1]);
    }
    const isGap = (x: number, y: number): number =>
      Number(!isFilled(x, y) && !resting.some((cell) => cell[0] === x && cell[1] === y));
    return resting.reduce(
      (sum, [x, y]) => sum - y - 8 * isGap(x, y - 1) - isGap(x - 1, y) - isGap(x + 1, y),
      0,
    );
  };
  const place = (): void => {
    const rows = state().board.map(String).reverse();
    let best = { worth: -Infinity, turns: 0, shift: 0 };
    for (let turns = 0; turns < 4; turns++) {
      const cells = piece();
      const columns = cells.map(([x]) => x);
      for (let shift = -Math.min(...columns); shift < COLUMNS - Math.max(...columns); shift++) {
        const shifted: Cells = cells.map(([x, y]) => [x + shift, y]);
        const option = { worth: worth(shifted, rows), turns, shift };
        best = option.worth > best.worth ? option : best;
      }
      tap("KeyX");
    }
    tap("KeyX", best.turns);
    tap(best.shift < 0 ? "ArrowLeft" : "ArrowRight", Math.abs(best.shift));
    tap("Space");
  };
  while (state().phase === "playing" && state().score < goal) {
    if (piece().length > 0) {
      place();
    }
    await window.testClock.run(200, 200);
  }
}

/** Plays until the game ends or the score reaches `goal`. */
export async function stackUntil(player: Player, goal = Infinity): Promise<void> {
  await player.page.evaluate(stack, goal);
}
