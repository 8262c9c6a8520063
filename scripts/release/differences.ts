// Where two outcomes differ. Bytes must be equal, but JSON may gain fields and its timings may vary.
import type { Outcome, Run } from "./run";

const TIMINGS = new Set(["per_second"]);
const LONGEST_QUOTE = 200;
const STRING_OR_NUMBER = /"(?:[^"\\]|\\.)*"|(-?\d[\d.eE+-]*)/g;

function contrast(place: string, released: unknown, current: unknown): string {
  const quote = (value: unknown): string =>
    JSON.stringify(value)?.slice(0, LONGEST_QUOTE) ?? "nothing";
  return `${place}: was ${quote(released)}, is ${quote(current)}`;
}

// A number becomes "#" and its digits, since a double cannot hold a 64-bit seed.
function parseExactly(line: string): unknown {
  const quoted = line.replace(STRING_OR_NUMBER, (token, digits) =>
    digits ? `"#${token}"` : token,
  );
  try {
    return JSON.parse(quoted);
  } catch {
    return { notJson: line };
  }
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

function jsonDifference(place: string, released: unknown, current: unknown): string | undefined {
  if (!isObject(released) || !isObject(current)) {
    return released === current ? undefined : contrast(place, released, current);
  }
  const lengthOf = (value: object): number | null => (Array.isArray(value) ? value.length : null);
  if (lengthOf(released) !== lengthOf(current)) {
    return contrast(`${place}.length`, lengthOf(released), lengthOf(current));
  }
  return Object.keys(released)
    .filter((key) => !(TIMINGS.has(key) && key in current))
    .map((key) => jsonDifference(`${place}.${key}`, released[key], current[key]))
    .find((difference) => difference !== undefined);
}

function byteDifference(place: string, released?: Buffer, current?: Buffer): string | undefined {
  if (!released || !current) {
    return `${place}: ${released ? "is no longer written" : "is new"}`;
  }
  if (released.equals(current)) {
    return undefined;
  }
  const was = released.toString("latin1").split("\n");
  const is = current.toString("latin1").split("\n");
  const line = [...was, undefined].findIndex((text, index) => text !== is[index]);
  const readable = (text?: string): string | undefined =>
    text && Buffer.from(text, "latin1").toString();
  return contrast(`${place}, line ${line + 1}`, readable(was[line]), readable(is[line]));
}

function runDifferences(released: Run, current: Run): (string | undefined)[] {
  const lines = (run: Run): unknown[] => run.stdout.toString().split("\n").map(parseExactly);
  return [
    jsonDifference("exit status", released.status, current.status),
    released.isJson
      ? jsonDifference("output", lines(released), lines(current))
      : byteDifference("output", released.stdout, current.stdout),
    byteDifference("errors", released.stderr, current.stderr),
  ];
}

/** The first difference in each stream and in each file. */
export function differences(released: Outcome, current: Outcome): string[] {
  const inRuns = released.runs.flatMap((run, index) => {
    const other = current.runs[index];
    return other ? runDifferences(run, other) : "a command did not run";
  });
  const paths = new Set([...released.files.keys(), ...current.files.keys()]);
  const inFiles = [...paths].map((path) =>
    byteDifference(path, released.files.get(path), current.files.get(path)),
  );
  return [...inRuns, ...inFiles].filter((difference) => difference !== undefined);
}
