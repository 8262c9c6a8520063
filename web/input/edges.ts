// Presses and releases from every device, offered to listeners from the newest to the oldest.
import { useLayoutEffect, useRef } from "preact/hooks";

export interface Edge {
  code: string;
  down: boolean;
  /** The system's own key repeat. Games ignore it; menus may follow it. */
  repeat: boolean;
  /** The device's timestamp, on the clock of performance.now(). */
  time: number;
  /** The index of the gamepad that it came from. */
  pad?: number;
}

/** True takes the edge, false passes it on, and "ignored" leaves it to the browser alone. */
export type EdgeListener = (edge: Edge) => boolean | "ignored";

const listeners: EdgeListener[] = [];

// The edges that wait for a screen which is loading, if one is.
let held: Edge[] | undefined;

/** Returns whether a listener took the edge. */
export function offerEdge(edge: Edge): boolean {
  if (held) {
    held.push(edge);
    return false;
  }
  for (const listener of [...listeners].reverse()) {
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

/**
 * Keeps every edge while the screen of a visit loads, and offers them once it listens. A visit
 * that is given up takes its edges with it. Call it from a component above the screen.
 */
export function useHeldEdges(isLoading: boolean, visit: number): void {
  const heldFor = useRef(visit);
  useLayoutEffect(() => {
    const edges = (heldFor.current === visit && held) || [];
    heldFor.current = visit;
    held = isLoading ? edges : undefined;
    if (!isLoading) {
      for (const edge of edges.filter(({ repeat }) => !repeat)) {
        offerEdge({ ...edge, time: performance.now() });
      }
    }
  }, [isLoading, visit]);
}
