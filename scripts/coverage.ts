// Prints the share of the core's branches that the cmocka programs took, and fails if that of the
// rules, the parsers or the application is too low. Those missed go to build/coverage/missed.txt.
import { execFileSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { dirname, relative } from "node:path";

const FOLDER = "build/coverage";
const LEAST_PERCENT = 95;

// Each name stands for a .c file and its header, under src/.
const RULES = {
  engine: "game goal play position controls",
  "games/stones": "rules/rules rules/board rules/chain rules/movegen rules/goals motion/motion",
  "games/blocks":
    "rules/rules rules/board rules/piece rules/movegen rules/movegen_kernel rules/scoring " +
    "rules/goals motion/motion",
  "games/cube": "rules/rules rules/board rules/lanes rules/goals motion/motion",
  sim: "run auto_repeat session records",
};
const PARSERS = {
  base: "span unicode message",
  engine: "position_fields letter_grid link_text",
  "games/stones": "notation/notation notation/links",
  "games/blocks": "notation/notation notation/links",
  "games/cube": "notation/notation",
  sim: "daily",
  formats:
    "position_text links document replay replay_header replay_reader replay_tokens save export " +
    "export_entry document_unwrap",
  sound: "notation",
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

function printSet(title: string, set: Record<string, string>, all: Branch[]): Branch[] {
  console.log(`\n${title}`);
  return Object.entries(set).flatMap(([folder, names]) => {
    const branches = names.split(" ").flatMap((name) => {
      const own = all.filter(({ file }) => file.slice(0, -2) === `${folder}/${name}`);
      if (own.length === 0) {
        throw new Error(`src/${folder}/${name} has no branches. Has it moved?`);
      }
      return own;
    });
    printRow(`  ${folder}`, branches, names);
    return branches;
  });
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
const rules = printSet("Rules", RULES, all);
const parsers = printSet("Parsers", PARSERS, all);
console.log();
printRow("rules", rules);
printRow("parsers", parsers);
printRow("whole core", all, `${FOLDER}/missed.txt lists the rest`);
if (Math.min(percent(rules), percent(parsers)) < LEAST_PERCENT) {
  console.error(`Rules and parsers each need ${LEAST_PERCENT}%.`);
  process.exitCode = 1;
}
