// Puts questions to the coach, off the main thread.
import { coreModule } from "../core/core";
import { notify } from "../ui/notices";
import type { Answers, Questions, Reply, Topic } from "./messages";

// A thread keeps the memory of its deepest search, so one with nothing to do is soon let go.
const IDLE_MS = 15_000;

export type Cancel = () => void;

const idle = new Map<Worker, ReturnType<typeof setTimeout>>();
let address: string | undefined;

function hire(): Worker {
  for (const [worker, timer] of idle) {
    clearTimeout(timer);
    idle.delete(worker);
    return worker;
  }
  // A worker made from a file's address is refused under file://, but one from a Blob is not.
  address ??= URL.createObjectURL(new Blob([COACH_SOURCE], { type: "text/javascript" }));
  return new Worker(address);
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
  let worker: Worker | null = hire();
  // A search cannot be interrupted, so calling one off ends its thread.
  const cancel = (): void => {
    worker?.terminate();
    worker = null;
  };
  worker.onmessage = ({ data }: MessageEvent<Reply<T>>) => {
    if (!worker) {
      return;
    }
    if (data.isLast) {
      rest(worker);
      worker = null;
    }
    answered(data.answer, data.isLast);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    cancel();
    notify("coach_failed");
    failed();
  };
  worker.postMessage({ topic, ...question, module: coreModule });
  return cancel;
}
