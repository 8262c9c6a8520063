// The coach's strength, its time to think, and its grades. Tuning uses seeds from 1,000,000 up.
import { jsonLines, quantile, rounded, run, sum, TSUBU, tool } from "./common";

interface Game {
  moves: number;
  over: boolean;
  best_chain: number;
  attack: number;
  lines: number;
  fours: number;
  top_tile: number;
  won: boolean;
}

type Summary = (games: Game[]) => string;

const count = (games: Game[], test: (game: Game) => boolean): string =>
  `${games.filter(test).length} of ${games.length}`;

const chains: Summary = (games) => {
  const links = games.map(({ best_chain }) => best_chain);
  const [least, median, most] = [0, 0.5, 1].map((share) => quantile(links, share));
  return `median best chain ${median} (${least} to ${most}); lost ${count(games, ({ over }) => over)}`;
};

const lasts: Summary = (games) => {
  const pairs = games.map(({ moves }) => moves);
  const [least, median, most] = [0, 0.5, 1].map((share) => quantile(pairs, share));
  return `median ${median} pairs (${least} to ${most})`;
};

const attack: Summary = (games) => {
  const each = sum(games.map((game) => game.attack)) / sum(games.map(({ moves }) => moves));
  return `${rounded(each)} attack a piece; lost ${count(games, ({ over }) => over)}`;
};

const fours: Summary = (games) => {
  const share = (4 * sum(games.map((game) => game.fours))) / sum(games.map(({ lines }) => lines));
  return `lost ${count(games, ({ over }) => over)}; ${rounded(100 * share)}% of lines in fours`;
};

const pieces: Summary = (games) =>
  `${rounded(sum(games.map(({ moves }) => moves)) / games.length)} pieces to finish`;

const wins: Summary = (games) => `won ${count(games, ({ won }) => won)}`;

const reaches8192: Summary = (games) =>
  `8192 in ${count(games, ({ top_tile }) => top_tile >= 8192)}`;

const CUBES = ["3x3x3", "4x4x4"].flatMap((size) =>
  ["classic", "hard", "party"].map((mode) => `cube --size ${size} --mode ${mode}`),
);

const MATCHES: [args: string, Summary][] = [
  ["stones --mode classic --effort normal --games 30 --max-moves 50", chains],
  ["stones --mode classic --effort deep --games 30 --max-moves 50", chains],
  ["stones --mode standard --effort normal --games 30 --max-moves 50", chains],
  ["stones --mode survival --effort fast --games 15 --max-moves 1000", lasts],
  ["blocks --mode ultra --effort normal --games 30 --max-moves 400", attack],
  ["blocks --mode marathon --effort fast --games 5 --max-moves 10000", fours],
  ["blocks --mode dig --effort normal --games 30", pieces],
  ...CUBES.map((cube): [string, Summary] => [
    `${cube} --effort fast --games 100 --until-won`,
    wins,
  ]),
  // The tiles add up to 8192 after about 3,720 moves.
  ["cube --size 4x4x1 --effort fast --games 100 --max-moves 4200", reaches8192],
];

const SAMPLES = [
  "stones --mode classic --max-moves 50",
  "stones --mode standard --max-moves 50",
  "blocks --mode ultra --max-moves 100",
  "blocks --mode marathon --max-moves 100",
  "cube --size 3x3x3 --mode hard --max-moves 600",
  "cube --size 4x4x4 --mode classic --max-moves 300",
  "cube --size 4x4x1 --max-moves 600",
];

export function measureStrength(): void {
  for (const [args, summarise] of MATCHES) {
    const games = jsonLines<Game>(run(TSUBU, `sim ${args} --player coach --json`));
    console.log(`${args}\n    ${summarise(games)}`);
  }
}

export function measureThinking(): void {
  for (const args of SAMPLES) {
    console.log(`${args}\n${run(tool("think"), args)}`);
  }
}

// The grading was tuned on other seeds than these.
const GRADED = [
  "stones --mode classic --max-moves 50 --games 4",
  "stones --mode standard --max-moves 50 --games 10",
  "stones --mode survival --max-moves 600 --games 1 --effort fast",
  "blocks --mode marathon --max-moves 110 --games 3",
  "blocks --mode sprint --games 10",
  "blocks --mode ultra --max-moves 110 --games 6",
  "blocks --mode dig --max-moves 80 --games 4",
  "cube --size 4x4x1 --until-won --games 3",
  "cube --size 3x3x3 --mode classic --until-won --games 2",
  "cube --size 3x3x3 --mode hard --until-won --games 2",
  "cube --size 3x3x3 --mode party --until-won --games 4",
];

export function measureGrades(): void {
  for (const args of GRADED) {
    console.log(`${args}
${run(tool("verdicts"), `${args} --seed 501`)}`);
  }
}

export function measureChances(): void {
  for (const args of [...CUBES, "cube --size 4x4x1"]) {
    console.log(`${args}
${run(tool("cube_chances"), `${args} --games 54 --until-won`)}`);
  }
}
