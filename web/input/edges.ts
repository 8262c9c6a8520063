// Presses and releases from every device, offered to listeners from the newest to the oldest.
import { useLayoutEffect, useRef } from "preact/hooks";

export interface Edge {
  code: string;
  down: boolean;
  /** The system's own key repeat. Games ignore it; menus may follow it. */
  repeat: boolean;
  /** The device's timestamp, on the clock of performance.now(). */
  time: number;
}

/** True takes the edge, false passes it on, and "ignored" leaves it to the browser alone. */
export type EdgeListener = (edge: Edge) => boolean | "ignored";

const listeners: EdgeListener[] = [];

/** Returns whether a listener took the edge. */
export function offerEdge(edge: Edge): boolean {
  for (const listener of listeners.toReversed()) {
    const answer = listener(edge);
    if (answer !== false) {
      return answer === true;
    }
  }
  return false;
}

export function useEdges(listener: EdgeListener): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const forward: EdgeListener = (edge) => latest.current(edge);
    listeners.push(forward);
    return () => void listeners.splice(listeners.indexOf(forward), 1);
  }, []);
}
