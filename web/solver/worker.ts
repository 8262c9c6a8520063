// Runs on a thread of its own, with its own instance of the core.
import { copyIn, IMPORTS, initialise, stringAt } from "../core/wasm";
import type { Question } from "./messages";

addEventListener("message", async ({ data }: MessageEvent<Question>) => {
  const core = initialise((await WebAssembly.instantiate(data.bytes, IMPORTS)).instance);
  const position = copyIn(core, new TextEncoder().encode(data.position));
  postMessage(JSON.parse(stringAt(core, core.solve(position, ...data.tallies))));
});
