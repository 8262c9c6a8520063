// The rules' speed on one thread: at each level of processor, and in Chromium.
import { readFileSync } from "node:fs";
import { newTab, withBrowser } from "./browser";
import { jsonLines, rounded, run, TSUBU, tool } from "./common";

const LEVELS = ["portable", "avx2", "avx512"];
const PERFT = "game: blocks\nqueue: I O L J S Z T\nboard:\n";
const SECONDS_EACH = 2;

interface Rate {
  name: string;
  per_second: number;
  cpu?: string;
}

interface BenchExports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  bench(secondsEach: number): number;
}

// Runs in the browser.
async function benchModule([bytes, secondsEach]: readonly [number[], number]): Promise<string> {
  const { instance } = await WebAssembly.instantiate(new Uint8Array(bytes), {
    wasi_snapshot_preview1: new Proxy({}, { get: () => () => 0 }),
    bench: { seconds: () => performance.now() / 1000 },
  });
  const core = instance.exports as unknown as BenchExports;
  core._initialize();
  // A short run first, after which the engine has optimised the code.
  core.bench(secondsEach / 10);
  const text = new Uint8Array(core.memory.buffer, core.bench(secondsEach));
  return new TextDecoder().decode(text.subarray(0, text.indexOf(0)));
}

async function wasmRates(): Promise<Rate[]> {
  const bytes = [...readFileSync("build/wasm/bench/bench.wasm")];
  let lines = "";
  await withBrowser(async (browser) => {
    const page = await newTab(browser);
    lines = await page.evaluate(benchModule, [bytes, SECONDS_EACH] as const);
  });
  return jsonLines(lines);
}

function perft(cpu: string): Rate {
  const start = performance.now();
  const [{ nodes }] = jsonLines<{ nodes: number }>(
    run(TSUBU, "perft - --depth 7 --json", { input: PERFT, cpu }),
  ) as [{ nodes: number }];
  const seconds = (performance.now() - start) / 1000;
  return { name: `perft, ${nodes} leaves`, per_second: nodes / seconds };
}

export async function measureEngines(): Promise<void> {
  const table: Record<string, Record<string, number>> = {};
  const add = (column: string, rates: Rate[]): void => {
    for (const { name, per_second } of rates) {
      table[name] = { ...table[name], [column]: rounded(per_second / 1e6) };
    }
  };
  const bench = (cpu: string): Rate[] => jsonLines(run(TSUBU, "bench --json", { cpu }));
  const fastest = bench("");
  const best = fastest[0]?.cpu ?? "portable";
  const levels = LEVELS.slice(0, LEVELS.indexOf(best) + 1);
  for (const cpu of levels) {
    add(cpu, [...(cpu === best ? fastest : bench(cpu)), perft(cpu)]);
  }
  add("portable", jsonLines(run(tool("oracle"), "")));
  add("wasm", await wasmRates());
  for (const row of Object.values(table)) {
    for (const cpu of row.wasm ? levels : []) {
      row[`wasm/${cpu}`] = rounded((row.wasm ?? 0) / (row[cpu] ?? 1));
    }
  }
  console.log("Millions a second");
  console.table(table);
}
