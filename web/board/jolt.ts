import type { RefObject } from "preact";
import { useRef } from "preact/hooks";
import { type Presenter, usePainter } from "./presenter";

/** For the element of a board, which landing garbage knocks up or down. */
export function useJolt(presenter: Presenter): RefObject<HTMLDivElement | null> {
  const board = useRef<HTMLDivElement>(null);
  usePainter(presenter, () => {
    let last: number | undefined;
    return ({ jolt }) => {
      if (jolt !== last && board.current) {
        last = jolt;
        board.current.style.translate = jolt === 0 ? "" : `0 calc(var(--cell) * ${-jolt})`;
      }
    };
  }, []);
  return board;
}
