// Each computer rival against the one below, at their own paces. Tuning uses seeds from 1,000,000 up.
import { jsonLines, run, sum, TSUBU } from "./common";

const LEVELS = 10;
const ROUNDS = 200;

interface Round {
  winner: string | null;
}

/** A draw is half a win. */
function winRate(game: string, level: number): number {
  const players = `--left level:${level} --right level:${level - 1}`;
  const rounds = jsonLines<Round>(run(TSUBU, `match ${game} ${players} --rounds ${ROUNDS} --json`));
  const points = rounds.map(({ winner }) => (winner === "left" ? 1 : winner === "right" ? 0 : 0.5));
  return sum(points) / ROUNDS;
}

/** The difference in rating at which that share of wins is expected. */
function ratingGap(share: number): number {
  return Math.round(400 * Math.log10(share / (1 - share)));
}

export function measureLadder(): void {
  for (const game of ["stones", "blocks"]) {
    for (let level = 2; level <= LEVELS; level++) {
      const share = winRate(game, level);
      const percent = (100 * share).toFixed(1);
      console.log(`${game} level ${level}: wins ${percent}%, ${ratingGap(share)} points higher`);
    }
  }
}
