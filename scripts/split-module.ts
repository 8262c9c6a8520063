// Splits the page's module in two that share one memory: what a start needs, and the code that only
// the exports in src/hosts/wasm/screens reach. Binaryen's wasm-split does the work.
import { execFileSync } from "node:child_process";
import { screensExports } from "./bindings";

const MOST_TEXT_BYTES = 2 ** 26;

function captured(text: string, pattern: RegExp): string[] {
  return Array.from(text.matchAll(pattern), (match) => match[1] ?? "");
}

/** Any function in the table may be called through a pointer, so a start needs all of those. */
function functionsToStart(text: string): Set<string> {
  const [head = "", ...bodies] = text.split("\n (func $");
  const callees = new Map(
    bodies.map((body) => [body.split(/\s/, 1)[0], captured(body, /\(call \$([^\s)]+)/g)]),
  );
  const later = new Set(screensExports());
  const exported = [...head.matchAll(/\(export "(\w+)" \(func \$([^\s)]+)/g)]
    .filter(([, name = ""]) => !later.has(name))
    .map(([, , target = ""]) => target);
  const table = captured(head, /\(elem .*\(i32\.const \d+\)(.*)/g).join("");
  const needed = new Set([...exported, ...captured(table, /\$([^\s)]+)/g)]);
  // A set's iterator goes on to what is added meanwhile.
  for (const name of needed) {
    for (const callee of callees.get(name) ?? []) {
      needed.add(callee);
    }
  }
  return new Set([...needed].filter((name) => callees.has(name)));
}

export function splitModule(whole: string, start: string, screens: string): void {
  const text = execFileSync("wasm-dis", [whole], { encoding: "utf8", maxBuffer: MOST_TEXT_BYTES });
  const kept = [...functionsToStart(text)].join(",");
  // The two share the stack pointer, which is a global.
  const options = ["--enable-mutable-globals", `--keep-funcs=${kept}`];
  execFileSync("wasm-split", [whole, ...options, "-o1", start, "-o2", screens]);
}
