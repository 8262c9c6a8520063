// Prints the share of the core's branches that the cmocka programs took, and fails if that of the
// rules, the parsers or the application is too low. Those missed go to build/coverage/missed.txt.
import { execFileSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { dirname, relative } from "node:path";

const FOLDER = "build/coverage";
const LEAST_PERCENT = 95;

// Each matches the start of a path under src/.
const SETS = {
  rules: [
    /^engine\/(game|goal|play|position|controls|versus)\./,
    /^games\/\w+\/(rules\/(?!tuned|bench)|motion\/|versus\.)/,
    /^sim\//,
  ],
  parsers: [
    /^base\/(span|unicode|message)\./,
    /^engine\/(position_fields|letter_grid|link_text|notebook)\./,
    /^games\/\w+\/notation\//,
    /^formats\//,
    /^net\/(protocol|track|ticket|transcript_lines)\./,
    /^sound\/notation\./,
  ],
  application: [/^app\//],
};

/** One way out of a condition. */
interface Branch {
  file: string;
  place: string;
  isTaken: boolean;
}

interface Export {
  data: [{ functions: { filenames: string[]; branches: number[][] }[] }];
}

// A function in a header is compiled many times, and its branches are counted once.
function readBranches(): Branch[] {
  const profile = `${FOLDER}/all.profdata`;
  const counts = readdirSync(`${FOLDER}/counts`).map((name) => `${FOLDER}/counts/${name}`);
  execFileSync("llvm-profdata", ["merge", "-o", profile, ...counts]);
  const json = execFileSync(
    "llvm-cov",
    ["export", "-skip-expansions", `-instr-profile=${profile}`, `${FOLDER}/tests/determinism`],
    { encoding: "utf8", maxBuffer: Infinity },
  );
  const found = new Map<string, Branch>();
  for (const { filenames, branches } of (JSON.parse(json) as Export).data[0].functions) {
    for (const [line, column, , endColumn, trues, falses, fileIndex = 0] of branches) {
      const file = relative("src", filenames[fileIndex] ?? "");
      for (const [way, count] of Object.entries({ true: trues, false: falses })) {
        const place = `src/${file}:${line}:${column}-${endColumn}: never ${way}`;
        found.set(place, { file, place, isTaken: count !== 0 || !!found.get(place)?.isTaken });
      }
    }
  }
  return [...found.values()].filter(({ file }) => !file.startsWith(".."));
}

function percent(branches: Branch[]): number {
  return (100 * branches.filter(({ isTaken }) => isTaken).length) / branches.length;
}

function printRow(name: string, branches: Branch[], note = ""): void {
  const share = `${percent(branches).toFixed(1).padStart(5)}% of ${`${branches.length}`.padEnd(5)}`;
  console.log(`${name.padEnd(20)}${share} ${note}`.trimEnd());
}

const all = readBranches();
const missed = all.filter(({ isTaken }) => !isTaken).map(({ place }) => `${place}\n`);
missed.sort(new Intl.Collator("en", { numeric: true }).compare);
writeFileSync(`${FOLDER}/missed.txt`, missed.join(""));

const areaOf = ({ file }: Branch): string => dirname(file).split("/", 2).join("/");
console.log("Branches taken");
for (const area of [...new Set(all.map(areaOf))].sort()) {
  const branches = all.filter((branch) => areaOf(branch) === area);
  printRow(`  ${area}`, branches);
}
console.log();
for (const [name, patterns] of Object.entries(SETS)) {
  const branches = all.filter(({ file }) => patterns.some((pattern) => pattern.test(file)));
  const isEnough = percent(branches) >= LEAST_PERCENT;
  printRow(name, branches, isEnough ? "" : `under the ${LEAST_PERCENT}% that it needs`);
  process.exitCode ||= isEnough ? 0 : 1;
}
printRow("whole core", all, `${FOLDER}/missed.txt lists the rest`);
