// Runs a program in an empty home folder, and collects all that can be seen of it from outside.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const HANG_MS = 300_000;

export interface Case {
  /** The arguments of each command. They run in turn, in one folder. */
  commands: string[][];
  /** Each command's standard input. */
  input?: string | Buffer;
  variables?: Record<string, string>;
}

export interface Run {
  isJson: boolean;
  /** The exit status, or the signal that ended it. */
  status: number | string | null;
  stdout: Buffer;
  stderr: Buffer;
}

export interface Outcome {
  runs: Run[];
  files: Map<string, Buffer>;
}

function filesIn(folder: string): Map<string, Buffer> {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return new Map(files.map((path) => [path, readFileSync(join(folder, path))]));
}

export function runCase(program: string, { commands, input = "", variables }: Case): Outcome {
  const home = mkdtempSync(join(tmpdir(), "tsubu-"));
  const env = { HOME: home, LANG: "C.UTF-8", ...variables };
  const options = { argv0: "tsubu", cwd: home, env, input, timeout: HANG_MS, maxBuffer: Infinity };
  try {
    const runs = commands.map((words) => {
      const { status, signal, stdout, stderr, error } = spawnSync(program, words, options);
      if (status === null && signal === null) {
        throw error;
      }
      return { isJson: words.includes("--json"), status: status ?? signal, stdout, stderr };
    });
    return { runs, files: filesIn(home) };
  } finally {
    rmSync(home, { recursive: true });
  }
}

/** The output of one command, which must succeed or answer no. */
export function outputOf(program: string, words: string[], input?: string | Buffer): string {
  const [run] = runCase(program, { commands: [words], input }).runs;
  if (run?.status !== 0 && run?.status !== 1) {
    throw new Error(`tsubu ${words.join(" ")} failed: ${run?.stderr}`);
  }
  return run.stdout.toString();
}

export function parseLines<T>(text: string): T[] {
  const lines = text.split("\n").filter((line) => line !== "");
  return lines.map((line) => JSON.parse(line));
}
