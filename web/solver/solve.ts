import bytes from "tsubu.wasm";
import type { Answer, Question } from "./messages";

let address: string | undefined;

/** Searches off the main thread. Returns a function that calls the search off. */
export function solve(
  position: string,
  tallies: number[],
  answered: (answer: Answer) => void,
): () => void {
  // A worker made from a file's address is refused under file://, but one from a Blob is not.
  address ??= URL.createObjectURL(new Blob([SOLVER_SOURCE], { type: "text/javascript" }));
  const worker = new Worker(address);
  const finish = (answer: Answer): void => {
    worker.terminate();
    answered(answer);
  };
  worker.onmessage = (event: MessageEvent<Answer>) => finish(event.data);
  worker.onerror = () => finish({ result: "limit", moves: [] });
  worker.postMessage({ bytes, position, tallies } satisfies Question);
  return () => worker.terminate();
}
