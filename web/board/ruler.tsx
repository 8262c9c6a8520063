import type { JSX } from "preact";

/** The numbers of the columns, which moves' names and the coach's reasons use. */
export function Ruler({ columns }: { columns: number }): JSX.Element {
  return (
    <div class="ruler" aria-hidden="true">
      {Array.from({ length: columns }, (_, x) => (
        <span key={x}>{x + 1}</span>
      ))}
    </div>
  );
}
