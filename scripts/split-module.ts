// Splits the page's module in two that share one memory: what a start needs, and the code that only
// the exports in src/hosts/wasm/screens reach. Binaryen's wasm-split does the work.
import { execFileSync } from "node:child_process";
import { screensExports } from "./bindings";

const MOST_TEXT_BYTES = 2 ** 27;

function disassemble(path: string): string {
  return execFileSync("wasm-dis", [path], { encoding: "utf8", maxBuffer: MOST_TEXT_BYTES });
}

function captured(text: string, pattern: RegExp): string[] {
  return Array.from(text.matchAll(pattern), (match) => match[1] ?? "");
}

/** The functions that are called through pointers, in the order of their slots. */
function tableOf(text: string): string[] {
  return captured(captured(text, /\(elem .*\(i32\.const \d+\)(.*)/g).join(""), /\$([^\s)]+)/g);
}

/**
 * The disassembly does not show who points to a function, but the linker knows: a start needs the
 * slots of those that it keeps without the screens. Optimising drops names, and leaves slots alone.
 */
function slotsToStart(folder: string): boolean[] {
  const kept = new Set(tableOf(disassemble(`${folder}/without_screens.wasm`)));
  return tableOf(disassemble(`${folder}/page.linked`)).map((name) => kept.has(name));
}

function functionsToStart(text: string, slots: boolean[]): Set<string> {
  const [head = "", ...bodies] = text.split("\n (func $");
  const callees = new Map(
    bodies.map((body) => [body.split(/\s/, 1)[0], captured(body, /\(call \$([^\s)]+)/g)]),
  );
  const later = new Set(screensExports());
  const exported = [...head.matchAll(/\(export "(\w+)" \(func \$([^\s)]+)/g)]
    .filter(([, name = ""]) => !later.has(name))
    .map(([, , target = ""]) => target);
  const table = tableOf(head);
  if (table.length !== slots.length) {
    throw new Error("wasm-opt has changed the table of functions.");
  }
  const needed = new Set([...exported, ...table.filter((_, slot) => slots[slot])]);
  // A set's iterator goes on to what is added meanwhile.
  for (const name of needed) {
    for (const callee of callees.get(name) ?? []) {
      needed.add(callee);
    }
  }
  return new Set([...needed].filter((name) => callees.has(name)));
}

/** Makes start.wasm and screens.wasm of the folder's page.wasm. */
export function splitModule(folder: string): void {
  const whole = `${folder}/page.wasm`;
  const kept = [...functionsToStart(disassemble(whole), slotsToStart(folder))].join(",");
  // The two share the stack pointer, which is a global.
  const options = ["--enable-mutable-globals", `--keep-funcs=${kept}`];
  const outputs = ["-o1", `${folder}/start.wasm`, "-o2", `${folder}/screens.wasm`];
  execFileSync("wasm-split", [whole, ...options, ...outputs]);
}
