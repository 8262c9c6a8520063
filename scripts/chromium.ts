// Finds the system's Chromium, since Playwright is never asked to download a browser.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const HEADLESS_SHELL = "chromium-headless-shell";

/** The first of these that is on the PATH. */
export function findProgram(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return candidates.find((path) => existsSync(path));
}

export function chromiumOptions(): LaunchOptions {
  return {
    executablePath: process.env.CHROMIUM ?? findProgram(NAMES),
    args: [
      "--enable-unsafe-swiftshader",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--disable-quic",
      "--no-first-run",
    ],
  };
}

/**
 * For tests. The headless shell is the same engine without the browser's windows, which cost more
 * to open than most tests do to run. Without a GPU, it still draws WebGL in software.
 */
export function headlessOptions(): LaunchOptions {
  const { executablePath, args = [] } = chromiumOptions();
  return {
    executablePath: process.env.CHROMIUM ?? findProgram([HEADLESS_SHELL]) ?? executablePath,
    args: [...args, "--disable-gpu"],
  };
}
