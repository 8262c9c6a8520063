// Runs on a thread of its own, with the analysis module. It runs one job at a time.
import { bind, type Exports } from "../../build/generated/analysis";
import type { Pointer } from "../core/binding";

export interface JobMessage {
  job: Uint8Array;
  module: WebAssembly.Module;
}

export interface AnswerMessage {
  answer: Uint8Array;
  isLast: boolean;
}

let instance: { analysis: Exports; runner: Pointer } | undefined;

function run(analysis: Exports, runner: Pointer): void {
  for (let isLast = false; !isLast; ) {
    const found = analysis.runner_next(runner);
    if (found === 0) {
      throw new Error("The search has failed.");
    }
    isLast = analysis.answer_is_last(found);
    const answer = new Uint8Array(analysis.memory.buffer, found, analysis.answer_size(found));
    postMessage({ answer: answer.slice(), isLast } satisfies AnswerMessage);
  }
}

addEventListener("message", ({ data }: MessageEvent<JobMessage>) => {
  if (!instance) {
    const analysis = bind({}).instantiate(data.module);
    instance = { analysis, runner: analysis.runner_new() };
  }
  if (!instance.analysis.runner_begin(instance.runner, data.job)) {
    throw new Error("The coach is out of memory.");
  }
  run(instance.analysis, instance.runner);
});
