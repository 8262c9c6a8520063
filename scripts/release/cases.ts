// The cases to compare, in groups. The release's program supplies the moves and the simulated games.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import {
  damaged,
  draw,
  filesUnder,
  lastPosition,
  simulatedReplay,
  some,
  vectorLinks,
  vectorPositions,
} from "./inputs";
import { type Case, outputOf, parseLines } from "./run";

type Cases = Generator<[group: string, Case]>;

const COMMANDS = [
  ..."play web show move compare hint solve link lessons".split(" "),
  ..."verify review sim perft bench sound import export".split(" "),
];
const EFFORTS = ["fast", "normal", "deep"];
const VARIANTS = [
  ...["standard", "rush", "classic"].map((mode) => `stones --mode ${mode}`),
  ...["marathon", "sprint", "ultra"].map((mode) => `blocks --mode ${mode}`),
  ...["classic", "hard", "party"].map((mode) => `cube --size 3x3x3 --mode ${mode}`),
  ...["classic", "hard", "party"].map((mode) => `cube --size 4x4x4 --mode ${mode}`),
  "cube --size 4x4x1 --mode classic",
];
const BAD_USAGE = [
  "nonsense",
  "--nonsense",
  "shw -",
  "show",
  "show missing.txt",
  "show .",
  "show - extra",
  "show - --depth 2",
  "show v115@!!",
  "move -",
  "move - 9u",
  "move - T4u1",
  "move - 3u 3u 3u",
  "hint - --effort",
  "hint - --effort huge",
  "solve -",
  "solve - --nodes many",
  "perft -",
  "perft - --depth -1",
  "perft - --depth 99",
  "lessons stones/none",
  "verify -",
  "verify missing.tsubu",
  "review -",
  "sim",
  "sim chess",
  "sim cube --mode none",
  "sim cube --size 9x9x9",
  "sim cube --size 4x4x1 --mode hard",
  "sim blocks --size 3x3x3",
  "sim stones --games 0",
  "sim stones --player nobody",
  "sim stones --threads 0",
  "sim stones --seed -1",
  "sim stones --seed 18446744073709551616",
  "sim stones --max-moves 1.5",
  "sound start",
  "sound none -o out.wav",
  "sound chain-99 -o out.wav",
  "sound start -o missing/out.wav",
  "import",
  "import -",
  "import missing.txt",
  "export -o missing/out.txt",
  "play",
  "play chess",
  "play cube --mode none",
  "play --lesson none",
  "play --replay missing.tsubu",
];
const SMALL_POSITION = "game: stones\nqueue: RG BB\nboard:\nBRR...\n";

function one(line: string, input?: string | Buffer): Case {
  return { commands: [line.split(" ")], input };
}

/** A command as text and as JSON, in the group of its name. */
function* bothWays(line: string, input?: string | Buffer): Cases {
  const [command = ""] = line.split(" ");
  yield [command, one(line, input)];
  yield [command, one(`${line} --json`, input)];
}

function* usage(): Cases {
  yield ["help", { commands: [[]] }];
  for (const line of ["--help", "-h", "--version", ...COMMANDS.map((name) => `${name} --help`)]) {
    yield ["help", one(line)];
  }
  for (const line of [...BAD_USAGE, ...COMMANDS.map((name) => `${name} --nonsense`)]) {
    yield ["bad usage", one(line, SMALL_POSITION)];
    yield ["bad usage", one(`${line} --json`, SMALL_POSITION)];
  }
}

function* position(released: string, text: string): Cases {
  for (const command of ["show -", "compare -", "link -", "hint - --effort fast"]) {
    yield* bothWays(command, text);
  }
  yield* bothWays(`perft - --depth ${1 + draw(2, "depth", text)}`, text);
  const compared = outputOf(released, ["compare", "-", "--json"], text);
  const moves = parseLines<{ moves?: { move: string }[] }>(compared)[0]?.moves ?? [];
  if (moves.length > 0) {
    yield* bothWays(`move - ${moves[draw(moves.length, "move", text)]?.move}`, text);
  }
}

function* lessons(released: string, seeds: number): Cases {
  yield* bothWays("lessons");
  const all = parseLines<{ id: string }>(outputOf(released, ["lessons", "--json"]));
  for (const { id } of all) {
    yield* bothWays(`lessons ${id}`);
  }
  // Later lessons may use modes and goals that the release lacks.
  const texts = all.map(({ id }) => outputOf(released, ["lessons", id]));
  for (const text of texts) {
    yield* position(released, text);
    yield* bothWays("solve -", text);
    const solved = outputOf(released, ["solve", "-", "--json"], text);
    yield* bothWays(`move - ${JSON.parse(solved).moves.join(" ")}`, text);
  }
  for (const text of some(10 * seeds, texts)) {
    yield* bothWays("solve - --nodes 5", text);
    yield ["hint", one("hint - --json", text)];
    for (const input of damaged(text.replace(/^(title|text|hint).*\n/gm, ""), seeds)) {
      yield ["damaged input", one("show -", input)];
    }
    const utf16 = Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
    yield ["show", one("show -", utf16)];
  }
}

function* vectors(released: string, seeds: number): Cases {
  for (const text of vectorPositions(10 * seeds)) {
    yield* position(released, text);
  }
  for (const link of vectorLinks(10 * seeds)) {
    yield* bothWays(`show ${link}`);
    yield* bothWays(`link ${link}`);
    for (const broken of damaged(link, seeds).slice(0, 2)) {
      yield ["damaged input", { commands: [["show", broken]] }];
    }
  }
}

function* replays(released: string, seeds: number): Cases {
  // Not those of later modes, nor matches.
  const all = filesUnder("tests/replays", ".tsubu")
    .filter((path) => spawnSync(released, ["verify", path]).status === 0)
    .map((path) => readFileSync(path));
  for (const replay of all) {
    yield* bothWays("verify -", replay);
    for (let seed = 1; seed <= seeds; seed++) {
      for (const input of damaged(replay.toString(), seed)) {
        yield ["damaged input", one(draw(2, input) ? "verify -" : "verify - --json", input)];
      }
    }
  }
  for (const replay of some(6 * seeds, all)) {
    yield* bothWays("review - --effort fast", replay);
    yield* position(released, lastPosition(released, replay));
  }
}

function* simulations(released: string, seed: number): Cases {
  for (const variant of VARIANTS) {
    const game = `${variant} --seed ${draw(2 ** 32, variant, seed)}`;
    for (const player of ["random", "cycle"]) {
      yield* bothWays(`sim ${game} --player ${player} --games 20 --max-moves 2000 --record games`);
    }
    const coach = `${game} --player coach`;
    yield* bothWays(`sim ${coach} --nodes 300 --max-moves 150 --until-won --record games`);
    yield* bothWays(`sim ${coach} --effort fast --max-moves 15 --games 2 --threads 1`);
    yield ["sim", one(`sim ${coach} --effort normal --max-moves 3 --json --record games`)];
    yield ["sim", one(`sim ${coach} --effort deep --max-moves 1 --json --record games`)];

    const moves = 10 + draw(60, "moves", game);
    const replay = simulatedReplay(
      released,
      `${coach} --nodes 300 --max-moves ${moves}`.split(" "),
    );
    const text = lastPosition(released, replay);
    yield* bothWays("verify -", replay);
    yield* position(released, text);
    for (const effort of EFFORTS) {
      yield ["hint", one(`hint - --effort ${effort} --json`, text)];
    }
    for (const TSUBU_CPU of ["portable", "avx2", "avx512"]) {
      yield ["hint", { ...one("hint - --effort fast --json", text), variables: { TSUBU_CPU } }];
    }
    const opening = simulatedReplay(released, `${game} --max-moves 3`.split(" "));
    yield ["review", one("review - --json", opening)];
  }
  for (const game of ["stones", "blocks", "cube"]) {
    const move = simulatedReplay(released, `${game} --seed ${seed} --max-moves 1`.split(" "));
    yield ["review", one("review - --effort deep --json", move)];
  }
}

function* sounds(released: string, seeds: number): Cases {
  yield* bothWays("sound");
  yield ["sound", one("sound start -o -")];
  const listed = outputOf(released, ["sound"]).trimEnd().split("\n");
  for (const line of listed) {
    const [name = ""] = line.split(" ");
    // The list gives each effect's range. A level's tune has none, and is slow to render.
    const highest = name.endsWith("-N") ? Number(/1 to (\d+)/.exec(line)?.[1] ?? seeds) : 1;
    for (let number = 1; number <= highest; number++) {
      yield ["sound", one(`sound ${name.replace("-N", `-${number}`)} -o out.wav`)];
    }
  }
}

function* transfers(seeds: number): Cases {
  yield ["import, export", one("export")];
  const paths = filesUnder("tests", ".export");
  for (const path of paths) {
    for (const other of paths) {
      const commands = [["import", path], ["import", other], ["export"], ["export", "-o", "out"]];
      yield ["import, export", { commands }];
    }
    for (let seed = 1; seed <= seeds; seed++) {
      for (const input of damaged(readFileSync(path, "utf8"), seed)) {
        yield ["damaged input", { commands: [["import", "-"], ["export"]], input }];
      }
    }
  }
}

export function* allCases(released: string, seeds: number): Cases {
  yield* usage();
  yield* lessons(released, seeds);
  yield* vectors(released, seeds);
  yield* replays(released, seeds);
  for (let seed = 1; seed <= seeds; seed++) {
    yield* simulations(released, seed);
  }
  yield* sounds(released, seeds);
  yield* transfers(seeds);
  yield ["bench", one("bench --json")];
}
