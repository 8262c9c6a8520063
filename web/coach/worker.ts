// Runs on a thread of its own, with its own instance of the core. It answers one letter at a time.
import { copyIn, type Exports, IMPORTS, initialise, type Pointer, stringAt } from "../core/wasm";
import type { Advice, Answers, Letter, Reply, ReviewedMove, ReviewTotals, Topic } from "./messages";

const REPORT_EVERY_MS = 120;

let desk: { core: Exports; study: Pointer } | undefined;

function send<T extends Topic>(answer: Answers[T], isLast: boolean): void {
  postMessage({ answer, isLast } satisfies Reply<T>);
}

function parse<T>(core: Exports, reply: Pointer): T {
  if (reply === 0) {
    throw new Error("The coach ran out of memory.");
  }
  return JSON.parse(stringAt(core, reply)) as T;
}

function review(core: Exports, study: Pointer): void {
  let moves: ReviewedMove[] = [];
  let reportAt = 0;
  for (;;) {
    const { move, ...totals } = parse<ReviewTotals & { move?: ReviewedMove }>(
      core,
      core.study_review_next(study),
    );
    if (!move) {
      send<"review">({ moves, totals }, true);
      return;
    }
    moves.push(move);
    if (performance.now() >= reportAt) {
      send<"review">({ moves, totals }, false);
      moves = [];
      reportAt = performance.now() + REPORT_EVERY_MS;
    }
  }
}

function answer(letter: Letter, core: Exports, study: Pointer, subject: Pointer): void {
  if (letter.topic === "hint") {
    for (const effort of letter.efforts) {
      const advice = parse<Advice>(core, core.study_hint(study, subject, effort, letter.mostMoves));
      send<"hint">({ advice, effort }, effort === letter.efforts.at(-1));
    }
  } else if (letter.topic === "judge") {
    const move = copyIn(core, new TextEncoder().encode(letter.move));
    send<"judge">(parse(core, core.study_judge(study, subject, move)), true);
    core.release(move);
  } else if (letter.topic === "solve") {
    send<"solve">(parse(core, core.study_solve(study, subject)), true);
  } else if (core.study_open_review(study, subject, letter.replay.length)) {
    review(core, study);
  } else {
    throw new Error("The coach cannot read the replay.");
  }
}

addEventListener("message", ({ data }: MessageEvent<Letter>) => {
  if (!desk) {
    const core = initialise(new WebAssembly.Instance(data.module, IMPORTS));
    desk = { core, study: core.study_new() };
  }
  const subject = copyIn(desk.core, data.topic === "review" ? data.replay : data.situation);
  answer(data, desk.core, desk.study, subject);
  desk.core.release(subject);
});
