// Runs the tools that a user of the installed product has at hand.
import { spawnSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";

export { expect };

export const ROOT = realpathSync(fileURLToPath(new URL("../..", import.meta.url)));

export class Shell {
  /** An empty folder outside the checkout, in which commands run. */
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), "tsubu-")));

  /** Runs a bash script, in which $ROOT is the checkout. */
  attempt(script: string, variables: Record<string, string> = {}) {
    const env = { PATH: process.env.PATH, HOME: process.env.HOME, ROOT, ...variables };
    const options = { cwd: this.folder, env, encoding: "utf8" } as const;
    return spawnSync("bash", ["-e", "-o", "pipefail", "-c", script], options);
  }

  /** Likewise, and gives its output. It must succeed. */
  run(script: string, variables: Record<string, string> = {}): string {
    const { status, stdout, stderr } = this.attempt(script, variables);
    expect(status, `${script}\n${stdout}\n${stderr}`).toBe(0);
    return stdout.trim();
  }

  /** Runs a target of the Makefile without building again, which would disturb other tests. */
  make(words: string): string {
    return this.run(`make -C "$ROOT" -o build -o native ${words}`);
  }
}

export const test = base.extend<{ shell: Shell }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  shell: async ({}, use) => {
    const shell = new Shell();
    await use(shell);
    rmSync(shell.folder, { recursive: true });
  },
});
