// Runs the core's searches off the main thread, and hands it their answers.
import { core, news, page, runCommands } from "../core/core";
import { loadAnalysis } from "../core/modules";
import { loadMoreWords } from "../i18n/language";
import type { AnswerMessage, JobMessage } from "./worker";

// A thread keeps the memory of its deepest search, so one with nothing to do is soon let go.
const IDLE_MS = 15_000;
const QUIET_MS = 120;
const FAILURE = new Uint8Array();

const idle = new Map<Worker, ReturnType<typeof setTimeout>>();
/** By the search's number. One that waits for the analysis module to load has no worker yet. */
const running = new Map<number, Worker | null>();
let quiet: ReturnType<typeof setTimeout> | undefined;

function takeWorker(script: string): Worker {
  for (const [worker, timer] of idle) {
    clearTimeout(timer);
    idle.delete(worker);
    return worker;
  }
  return new Worker(script);
}

function keepIdle(worker: Worker): void {
  const dismiss = (): void => {
    idle.delete(worker);
    worker.terminate();
  };
  idle.set(worker, setTimeout(dismiss, IDLE_MS));
}

function endQuiet(): void {
  quiet = undefined;
  news.value++;
}

// A review has an answer for each move, and the screen is not worth drawing for every one.
function deliver(search: number, answer: Uint8Array, isLast: boolean): void {
  core.page_take_answer(page, search, answer, performance.now());
  runCommands();
  if (isLast || quiet === undefined) {
    news.value++;
  }
  if (!isLast) {
    quiet ??= setTimeout(endQuiet, QUIET_MS);
  }
}

/** A search cannot be interrupted, so calling one off ends its thread. */
export function cancelSearch(search: number): void {
  running.get(search)?.terminate();
  running.delete(search);
}

function fail(search: number): void {
  cancelSearch(search);
  deliver(search, FAILURE, true);
}

async function run(search: number, job: Uint8Array): Promise<void> {
  const [{ script, module }] = await Promise.all([loadAnalysis(), loadMoreWords()]);
  if (!running.has(search)) {
    return;
  }
  const worker = takeWorker(script);
  running.set(search, worker);
  worker.onmessage = ({ data }: MessageEvent<AnswerMessage>) => {
    if (data.isLast && running.delete(search)) {
      keepIdle(worker);
    }
    deliver(search, data.answer, data.isLast);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    fail(search);
  };
  worker.postMessage({ job, module } satisfies JobMessage);
}

export function startSearch(search: number, job: Uint8Array): void {
  running.set(search, null);
  run(search, job).catch(() => fail(search));
}
