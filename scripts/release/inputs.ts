// Positions and files to give the programs: the project's own, simulated ones, and damaged ones.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { outputOf, parseLines, runCase } from "./run";

/** As `show` and `verify` write it. */
interface Position {
  game: string;
  mode?: string;
  size?: string;
  hold?: string | null;
  queue?: string[];
  board: (string | number)[];
}

/** A number below `limit`, always the same for the same names. */
export function draw(limit: number, ...names: (string | number)[]): number {
  return createHash("sha256").update(names.join(" ")).digest().readUInt32BE() % limit;
}

/** Up to `count` of them, always the same ones. */
export function some<T>(count: number, all: T[]): T[] {
  const ranked = all.map((item, index) => ({ item, rank: draw(2 ** 32, index) }));
  ranked.sort((a, b) => a.rank - b.rank);
  return ranked.slice(0, count).map(({ item }) => item);
}

export function filesUnder(folder: string, ending: string): string[] {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  return paths.filter((path) => path.endsWith(ending)).map((path) => resolve(folder, path));
}

function cubeRows(cells: (string | number)[], size: string): string[] {
  const [width = 0, height = 0, depth = 0] = size.split("x").map(Number);
  const rows = [];
  for (let z = 0; z < depth; z++) {
    for (let y = height - 1; y >= 0; y--) {
      const start = width * (y + height * z);
      const row = cells.slice(start, start + width);
      rows.push(row.map((cell) => (cell === -1 ? "G" : cell)).join(" "));
    }
  }
  return rows;
}

function positionText({ game, mode, size, hold, queue, board }: Position): string {
  const fields = Object.entries({ game, mode, size, hold, queue: queue?.join(" ") });
  const lines = fields.filter(([, value]) => value).map(([name, value]) => `${name}: ${value}`);
  return [...lines, "board:", ...(size ? cubeRows(board, size) : board), ""].join("\n");
}

function vectors<T>(name: string, count: number): T[] {
  return some(count, parseLines(readFileSync(`tests/vectors/${name}.jsonl`, "utf8")));
}

/** Up to `count` from each file of vectors. */
export function vectorPositions(count: number): string[] {
  type Chain = { mode: string; rows: string[]; pair: string };
  const chains = ["stones-chains", "stones-longest"].flatMap((name) => vectors<Chain>(name, count));
  const placements = vectors<{ rows: string[]; piece: string }>("blocks-placements", count);
  const slides = vectors<{ size: number[]; cells: number[] }>("cube-slides", count);
  const positions: Position[] = [
    ...chains.map(({ mode, rows, pair }) => ({ game: "stones", mode, queue: [pair], board: rows })),
    ...placements.map(({ rows, piece }) => ({ game: "blocks", queue: [piece], board: rows })),
    ...slides.map(({ size, cells }) => ({ game: "cube", size: size.join("x"), board: cells })),
  ];
  return positions.map(positionText);
}

export function vectorLinks(count: number): string[] {
  return [
    ...vectors<{ fumen: string }>("blocks-fumen", count).map(({ fumen }) => fumen),
    ...vectors<{ url: string }>("stones-links", count).map(({ url }) => url),
  ];
}

export function simulatedReplay(program: string, options: string[]): Buffer {
  const { files } = runCase(program, { commands: [["sim", ...options, "--record", "."]] });
  const [replay] = files.values();
  if (!replay) {
    throw new Error(`tsubu sim ${options.join(" ")} recorded nothing`);
  }
  return replay;
}

export function lastPosition(program: string, replay: Buffer): string {
  return positionText(JSON.parse(outputOf(program, ["verify", "-", "--json"], replay)));
}

/** The text cut short, with a character changed, without a line, and with a line twice. */
export function damaged(text: string, seed: number): string[] {
  const characters = "0 9:-.=#XRTGx|é";
  const at = draw(text.length, "character", seed, text);
  const wrong = characters[draw(characters.length, "wrong", seed, text)];
  const lines = text.split("\n");
  const line = draw(lines.length, "line", seed, text);
  return [
    text.slice(0, at),
    text.slice(0, at) + wrong + text.slice(at + 1),
    [...lines.slice(0, line), ...lines.slice(line + 1)].join("\n"),
    [...lines.slice(0, line + 1), ...lines.slice(line)].join("\n"),
  ];
}
