// What the marks on a review's boards mean.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { markName, marksOf } from "../board/marks";
import type { Presenter } from "../board/presenter";
import { named } from "../i18n/text";

export function MarkLegend({ boards }: { boards: Presenter[] }): JSX.Element {
  const [shown, setShown] = useState("");
  useLayoutEffect(() => {
    const update = (): void => {
      const names = boards.flatMap(({ scene }) => marksOf(scene).map(markName));
      setShown([...new Set(names)].sort().join(" "));
    };
    const stops = boards.map((board) => board.addPainter(update));
    return () => {
      for (const stop of stops) {
        stop();
      }
    };
  }, boards);
  return (
    <p class="about mark-legend">
      {shown.match(/\S+/g)?.map((name) => (
        <span key={name}>
          <span class="mark-sample" aria-hidden="true">
            <span class={`board-mark ${name}`}>{name === "link" && 1}</span>
          </span>
          {named("mark", name)}
        </span>
      ))}
    </p>
  );
}
