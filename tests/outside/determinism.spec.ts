// The WebAssembly build plays the very games that the native one does.
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

const MODULE = new URL("../../build/wasm/tests/determinism.wasm", import.meta.url);
const GOLDEN = new URL("../determinism/golden.txt", import.meta.url);

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  digest(): number;
}

// Formatting text links in a few system calls, which the core must never make.
function forbiddenImports(module: WebAssembly.Module): WebAssembly.Imports {
  const calls = WebAssembly.Module.imports(module).map(({ name }) => [
    name,
    () => {
      throw new Error(`the core called ${name}`);
    },
  ]);
  return { wasi_snapshot_preview1: Object.fromEntries(calls) };
}

test("WebAssembly gives the golden hashes", async () => {
  const module = await WebAssembly.compile(new Uint8Array(readFileSync(MODULE)));
  const instance = await WebAssembly.instantiate(module, forbiddenImports(module));
  const core = instance.exports as unknown as Exports;
  core._initialize();
  const start = core.digest();
  const bytes = new Uint8Array(core.memory.buffer, start);
  const digest = new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  expect(digest).toBe(readFileSync(GOLDEN, "utf8"));
});
