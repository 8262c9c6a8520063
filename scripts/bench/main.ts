// Prints the figures in docs/performance.md. `make bench` runs it, and PARTS chooses among these.
import { measureChances, measureGrades, measureStrength, measureThinking } from "./coach";
import { measureEngines } from "./engines";
import { measureLadder } from "./ladder";
import { measureServer } from "./online";
import { measureFrames } from "./page-frames";
import { measureHoard } from "./page-hoard";
import { measureLoading, measureWaits } from "./page-waits";
import { measureWear } from "./page-wear";
import { measurePuzzles } from "./puzzles";

const PARTS: Record<string, () => void | Promise<void>> = {
  engines: measureEngines,
  thinking: measureThinking,
  strength: measureStrength,
  ladder: measureLadder,
  grades: measureGrades,
  chances: measureChances,
  puzzles: measurePuzzles,
  server: measureServer,
  loading: measureLoading,
  frames: measureFrames,
  waits: measureWaits,
  wear: measureWear,
  hoard: measureHoard,
};

const names = process.env.PARTS?.trim()
  ? process.env.PARTS.trim().split(/\s+/)
  : Object.keys(PARTS);
const unknown = names.find((name) => !(name in PARTS));
if (unknown) {
  console.error(`Unknown part "${unknown}"; the parts are ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}
for (const name of names) {
  console.log(`\n== ${name}`);
  await PARTS[name]?.();
}
