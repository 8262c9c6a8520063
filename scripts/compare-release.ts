// Runs a release's program and build/tsubu on the same cases, and reports where they differ.
// RELEASE is a commit or the path of a built program. SEEDS sets how many cases there are.
import { resolve } from "node:path";
import { releasedProgram } from "./release/build";
import { allCases } from "./release/cases";
import { differences } from "./release/differences";
import { type Case, runCase } from "./release/run";

const DEFAULT_SEEDS = 1;
const MOST_SHOWN = 20;

function describe({ commands, input, variables }: Case): string {
  const settings = Object.entries(variables ?? {}).map(([name, value]) => `${name}=${value} `);
  const line = settings.join("") + commands.map((words) => `tsubu ${words.join(" ")}`).join("; ");
  return input ? `${line}\n  input: ${JSON.stringify(input.toString().slice(0, 500))}` : line;
}

const seeds = Number(process.env.SEEDS || DEFAULT_SEEDS);
if (!process.env.RELEASE || !Number.isInteger(seeds) || seeds < 1) {
  console.error("Usage: make compare-release RELEASE=COMMIT-OR-PROGRAM [SEEDS=N]");
  process.exit(2);
}
const released = releasedProgram(process.env.RELEASE);
const current = resolve("build/tsubu");

const tallies: Record<string, { cases: number; refused: number; differ: number }> = {};
let compared = 0;
let differing = 0;
for (const [group, each] of allCases(released, seeds)) {
  const expected = runCase(released, each);
  const found = differences(expected, runCase(current, each));
  const tally = tallies[group] ?? { cases: 0, refused: 0, differ: 0 };
  tallies[group] = tally;
  compared++;
  tally.cases++;
  tally.refused += Number(expected.runs.some(({ status }) => status !== 0));
  if (found.length > 0) {
    tally.differ++;
    differing++;
    if (differing <= MOST_SHOWN) {
      console.log([describe(each), ...found].join("\n  "));
    }
  }
}
console.table(tallies);
console.log(`Compared ${compared} cases with ${process.env.RELEASE}: ${differing} differ.`);
process.exit(differing > 0 ? 1 : 0);
