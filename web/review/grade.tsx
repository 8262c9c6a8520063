import type { JSX } from "preact";
import type { Grade } from "../coach/answers";

// Chess players' marks, so that a grade does not rest on its colour.
const GRADE_MARKS: Record<Grade, string> = {
  best: "★",
  good: "✓",
  inaccuracy: "?!",
  mistake: "?",
  blunder: "??",
};

/** A move that is `praised` showed a technique. */
export function GradeMark({ grade, praised }: { grade: Grade; praised?: boolean }): JSX.Element {
  return (
    <span class={`grade-mark ${praised ? "praised" : grade}`} aria-hidden="true">
      {praised ? "!" : GRADE_MARKS[grade]}
    </span>
  );
}
