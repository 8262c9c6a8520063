// Running the native programs, and summing figures up.
import { execFileSync } from "node:child_process";

export const TSUBU = "build/tsubu";

interface Extras {
  input?: string;
  cpu?: string;
}

/** `args` are separated by spaces. */
export function run(program: string, args: string, { input, cpu = "" }: Extras = {}): string {
  return execFileSync(program, args.split(" ").filter(Boolean), {
    input,
    encoding: "utf8",
    env: { ...process.env, TSUBU_CPU: cpu },
    stdio: ["pipe", "pipe", "inherit"],
  });
}

export function tool(name: string): string {
  return `build/tools/bench/${name}`;
}

export function jsonLines<T>(text: string): T[] {
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line) as T);
}

/** The value that this share of them does not exceed. */
export function quantile(values: number[], share: number): number {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.floor((sorted.length - 1) * share)] ?? Number.NaN;
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** To three figures. */
export function rounded(value: number): number {
  return Number(value.toPrecision(3));
}
