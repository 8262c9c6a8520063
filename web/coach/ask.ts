// Puts questions to the coach, off the main thread.
import { type Analysis, loadAnalysis } from "../core/modules";
import { notify } from "../ui/notices";
import type { Answers, Questions, Reply, Topic } from "./messages";

// A thread keeps the memory of its deepest search, so one with nothing to do is soon let go.
const IDLE_MS = 15_000;

export type Cancel = () => void;

const idle = new Map<Worker, ReturnType<typeof setTimeout>>();

function hire(script: string): Worker {
  for (const [worker, timer] of idle) {
    clearTimeout(timer);
    idle.delete(worker);
    return worker;
  }
  return new Worker(script);
}

function rest(worker: Worker): void {
  const dismiss = (): void => {
    idle.delete(worker);
    worker.terminate();
  };
  idle.set(worker, setTimeout(dismiss, IDLE_MS));
}

/** `answered` may be called several times. If the coach fails, the player is told. */
export function askCoach<T extends Topic>(
  topic: T,
  question: Questions[T],
  answered: (answer: Answers[T], isLast: boolean) => void,
  failed: () => void = () => {},
): Cancel {
  let worker: Worker | null = null;
  let isCancelled = false;
  // A search cannot be interrupted, so calling one off ends its thread.
  const cancel = (): void => {
    isCancelled = true;
    worker?.terminate();
    worker = null;
  };
  const giveUp = (): void => {
    if (!isCancelled) {
      cancel();
      failed();
    }
  };
  const take = ({ data }: MessageEvent<Reply<T>>): void => {
    if (!worker) {
      return;
    }
    if (data.isLast) {
      rest(worker);
      worker = null;
    }
    answered(data.answer, data.isLast);
  };
  const ask = ({ script, module }: Analysis): void => {
    worker = hire(script);
    worker.onmessage = take;
    worker.onerror = (event) => {
      event.preventDefault();
      notify("coach_failed");
      giveUp();
    };
    worker.postMessage({ topic, ...question, module });
  };
  loadAnalysis()
    .then((analysis) => isCancelled || ask(analysis))
    .catch(giveUp);
  return cancel;
}
