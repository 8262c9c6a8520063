// The TypeScript that is generated from C, tried on a module of its own.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { build } from "esbuild";
import { writeBindings } from "../../scripts/bindings";
import { readPrototypes, readTypedefs } from "../../scripts/prototypes";

const SOURCES = ["tests/outside/bindings.c", "src/hosts/wasm/memory.c"];
const SOURCE = SOURCES.map((path) => readFileSync(path, "utf8")).join("");

function generate(source: string): string {
  return writeBindings(readPrototypes(source), new Map(readTypedefs(source)));
}

async function instantiate(host: object) {
  const [module, outfile] = ["module.wasm", "module.mjs"].map((it) => test.info().outputPath(it));
  const choice = execFileSync("scripts/wasm-compiler.sh", { encoding: "utf8" });
  const [compiler = "", target, sysroot] = choice.split("\n");
  const toolchain = [`--target=${target}`, ...(sysroot ? [`--sysroot=${sysroot}`] : [])];
  execFileSync(compiler, [...toolchain, "-mexec-model=reactor", "-Isrc", "-o", module, ...SOURCES]);
  const stdin = {
    contents: generate(SOURCE),
    loader: "ts",
    resolveDir: "build/generated",
  } as const;
  await build({ stdin, outfile, bundle: true, format: "esm" });
  const { bind } = await import(pathToFileURL(outfile).href);
  return bind(host).instantiate(new WebAssembly.Module(readFileSync(module)));
}

test("types, names and comments come from the C", () => {
  const text = generate(SOURCE);
  expect(text).toContain(
    "* Asks the host.\n   */\n  read_through(key: string, loudly: boolean): string | null;",
  );
  expect(text).toContain("write_through(bytes: Uint8Array, theSize: number): boolean;");
  expect(text).toMatch(/interface Imports {\n {2}host_read\(/);
});

test("what cannot be converted is refused", () => {
  expect(() => generate("void EXPORT(f)(Position position) {}")).toThrow("Position cannot pass");
  expect(() => generate("void EXPORT(f)(void (*call)(void)) {}")).toThrow("declaration of f");
  expect(() => generate("void EXPORT(f)(int values[4]) {}")).toThrow("cannot read the parameter");
  expect(() => generate("const char *IMPORT(f)(void);")).toThrow("must give a char *");
});

test("strings, booleans and bytes pass both ways, and every copy is released", async () => {
  const written: unknown[] = [];
  const calls = await instantiate({
    host_read: (key: string, loudly: boolean) => (key ? `${key} ${loudly}` : null),
    host_write: (...values: unknown[]) => written.push(values) === 1,
  });
  expect(calls.read_through("粒", true)).toBe("粒 true");
  expect(calls.read_through("", false)).toBeNull();
  expect(calls.tail_of("a\0b/c")).toBe("/c");
  expect(calls.tail_of("abc")).toBeNull();
  expect(calls.write_through(Uint8Array.of(0, 255), 1)).toBe(true);
  expect(calls.write_through(new Uint8Array(), 0)).toBe(false);
  expect(written).toEqual([
    [Uint8Array.of(0, 255), 1],
    [new Uint8Array(), 0],
  ]);

  const large = "x".repeat(2 ** 20);
  const memoryAfterUse = (): number => {
    expect(calls.read_through(large, false)).toHaveLength(large.length + " false".length);
    calls.write_through(Buffer.from(large), 0);
    return calls.memory.buffer.byteLength;
  };
  const first = memoryAfterUse();
  expect([memoryAfterUse(), memoryAfterUse()]).toEqual([first, first]);
});
