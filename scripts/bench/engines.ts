// The rules' speed on one thread: at each level of processor, and in WebAssembly.
import { readFileSync } from "node:fs";
import { IMPORTS, initialise, stringAt } from "../../web/core/wasm";
import { jsonLines, rounded, run, TSUBU, tool } from "./common";

const LEVELS = ["portable", "avx2", "avx512"];
const PERFT = "game: blocks\nqueue: I O L J S Z T\nboard:\n";
const SECONDS_EACH = 2;

interface Rate {
  name: string;
  per_second: number;
  cpu?: string;
}

function wasmRates(): Rate[] {
  const seconds = (): number => process.cpuUsage().user / 1e6;
  const module = new WebAssembly.Module(
    new Uint8Array(readFileSync("build/wasm/bench/bench.wasm")),
  );
  const instance = new WebAssembly.Instance(module, { ...IMPORTS, bench: { seconds } });
  const core = initialise(instance);
  const bench = instance.exports.bench as (secondsEach: number) => number;
  // A short run first, after which the engine has optimised the code.
  bench(SECONDS_EACH / 10);
  return jsonLines(stringAt(core, bench(SECONDS_EACH)));
}

function perft(cpu: string): Rate {
  const start = performance.now();
  const [{ nodes }] = jsonLines<{ nodes: number }>(
    run(TSUBU, "perft - --depth 7 --json", { input: PERFT, cpu }),
  ) as [{ nodes: number }];
  const seconds = (performance.now() - start) / 1000;
  return { name: `perft, ${nodes} leaves`, per_second: nodes / seconds };
}

export function measureEngines(): void {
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
  add("wasm", wasmRates());
  for (const row of Object.values(table)) {
    for (const cpu of row.wasm ? levels : []) {
      row[`wasm/${cpu}`] = rounded((row.wasm ?? 0) / (row[cpu] ?? 1));
    }
  }
  console.log("Millions a second");
  console.table(table);
}
