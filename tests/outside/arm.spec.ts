// The ARM build, under an emulator, plays the very games that the others do.
import { readFileSync } from "node:fs";
import { expect, ROOT, test } from "./shell";

test("64-bit ARM gives the golden hashes", ({ shell }) => {
  test.setTimeout(900_000);
  shell.run(`cmake -S "$ROOT/tests/determinism" -B "$ROOT/build/arm" -G Ninja \\
      -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc
    cmake --build "$ROOT/build/arm" | tail -n 40`);
  const golden = readFileSync(`${ROOT}/tests/determinism/golden.txt`, "utf8");
  expect(shell.run('qemu-aarch64 "$ROOT/build/arm/determinism"')).toBe(golden.trim());
});
