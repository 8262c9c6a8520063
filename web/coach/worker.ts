// Runs on a thread of its own, with the analysis module. It answers one letter at a time.
import { bind, type Exports } from "../../build/generated/analysis";
import type { Pointer } from "../core/binding";
import type { Advice, Answers, Letter, Reply, ReviewedMove, ReviewTotals, Topic } from "./messages";

const REPORT_EVERY_MS = 120;

let desk: { core: Exports; study: Pointer } | undefined;

function send<T extends Topic>(answer: Answers[T], isLast: boolean): void {
  postMessage({ answer, isLast } satisfies Reply<T>);
}

function parse<T>(reply: string | null): T {
  if (reply === null) {
    throw new Error("The coach ran out of memory.");
  }
  return JSON.parse(reply) as T;
}

function review(core: Exports, study: Pointer): void {
  let moves: ReviewedMove[] = [];
  let reportAt = 0;
  for (;;) {
    const { move, ...totals } = parse<ReviewTotals & { move?: ReviewedMove }>(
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

function answer(letter: Letter, core: Exports, study: Pointer): void {
  if (letter.topic === "hint") {
    for (const effort of letter.efforts) {
      const advice = parse<Advice>(
        core.study_hint(study, letter.situation, effort, letter.mostMoves),
      );
      send<"hint">({ advice, effort }, effort === letter.efforts.at(-1));
    }
  } else if (letter.topic === "judge") {
    send<"judge">(parse(core.study_judge(study, letter.situation, letter.move)), true);
  } else if (letter.topic === "solve") {
    send<"solve">(parse(core.study_solve(study, letter.situation)), true);
  } else if (core.study_open_review(study, letter.replay)) {
    review(core, study);
  } else {
    throw new Error("The coach cannot read the replay.");
  }
}

addEventListener("message", ({ data }: MessageEvent<Letter>) => {
  if (!desk) {
    const core = bind({}).instantiate(data.module);
    desk = { core, study: core.study_new() };
  }
  answer(data, desk.core, desk.study);
});
