// Runs the native program, as a script would.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";

export const PROGRAM = fileURLToPath(new URL("../../build/tsubu", import.meta.url));
export const HANG_MS = 20_000;

function tsubu(args: string[], input: string | Uint8Array = "") {
  return spawnSync(PROGRAM, args, { input, encoding: "utf8", timeout: HANG_MS });
}

export function succeed(args: string[], input = ""): string {
  const { status, stdout, stderr } = tsubu(args, input);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return stdout;
}

export function jsonLines(args: string[], input = "") {
  const lines = succeed([...args, "--json"], input).split("\n");
  expect(lines.pop()).toBe("");
  return lines.map((line) => JSON.parse(line));
}

export function json(args: string[], input = "") {
  const objects = jsonLines(args, input);
  expect(objects).toHaveLength(1);
  return objects[0];
}

export function refusal(args: string[], expected: number, input = ""): string {
  const { status, stdout, stderr } = tsubu(args, input);
  expect({ status, stdout }).toEqual({ status: expected, stdout: "" });
  return stderr;
}

export function saved(name: string, contents: string | Uint8Array): string {
  const path = test.info().outputPath(name);
  writeFileSync(path, contents);
  return path;
}
