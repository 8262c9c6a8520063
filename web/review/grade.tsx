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

export function GradeMark({ grade }: { grade: Grade }): JSX.Element {
  return (
    <span class={`grade-mark ${grade}`} aria-hidden="true">
      {GRADE_MARKS[grade]}
    </span>
  );
}
