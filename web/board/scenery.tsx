// The lakeside behind Stones. Each link of a chain lights a lantern and sends up a firework, and
// danger brings on a storm. It fills its parent, and answers any number of boards.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { calm } from "../ui/look";
import type { Presenter } from "./presenter";
import { Cairn, Clouds, Firework, Landscape, Lanterns, Pine } from "./scenery-art";

// Where each shell bursts, in percent of the width and height. Boards stand in the middle.
const SHELLS = [
  [19, 44],
  [83, 36],
  [9, 30],
  [92, 50],
  [25, 24],
  [75, 20],
] as const;

const BURST_MS = 2200;
const LARGEST_SHELL = 10;
// However fast a replay or the coach goes, at most three burst in a second.
const BURST_GAP_MS = 334;

function burst(shell: Element | undefined, link: number): void {
  const size = 0.4 + Math.min(link, LARGEST_SHELL) * 0.09;
  shell?.animate(
    [
      { opacity: 1, transform: "scale(0.05)", easing: "cubic-bezier(0.1, 0.8, 0.3, 1)" },
      { opacity: 1, transform: `scale(${size})`, offset: 0.5, easing: "ease-in" },
      { opacity: 0, transform: `translateY(7%) scale(${size * 1.06})` },
    ],
    BURST_MS,
  );
}

/** Returns a function that brings the scenery up to date with the boards' scenes. */
function sceneryPainter(root: HTMLElement, presenters: Presenter[]): () => void {
  const shells = root.querySelectorAll(".firework");
  let shown = { chain: 0, danger: -1 };
  let burstAt = -Infinity;
  return () => {
    const chain = Math.max(...presenters.map(({ scene }) => scene.chain));
    const danger = Math.max(...presenters.map(({ scene }) => scene.danger));
    if (chain === shown.chain && danger === shown.danger) {
      return;
    }
    const now = performance.now();
    if (chain > Math.max(shown.chain, 1) && !calm.peek() && now - burstAt >= BURST_GAP_MS) {
      burstAt = now;
      burst(shells[(chain - 2) % shells.length], chain);
    }
    shown = { chain, danger };
    root.style.cssText = `--chain:${chain};--danger:${danger}`;
    root.classList.toggle("chaining", chain > 0);
  };
}

function Pictures(): JSX.Element {
  return (
    <>
      <div class="land">
        <Landscape />
        <Cairn />
        <Pine />
      </div>
      <div class="gloom" />
      <div class="clouds">
        <Clouds />
      </div>
      <div class="afterglow" />
      {SHELLS.map(([x, y]) => (
        <div key={x} class="firework" style={{ left: `${x}%`, top: `${y}%` }}>
          <Firework />
        </div>
      ))}
      <Lanterns side="left" />
      <Lanterns side="right" />
    </>
  );
}

export function Scenery({ presenters }: { presenters: Presenter[] }): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!root.current) {
      return undefined;
    }
    const paint = sceneryPainter(root.current, presenters);
    const stops = presenters.map((presenter) => presenter.addPainter(paint));
    return () => {
      for (const stop of stops) {
        stop();
      }
    };
  }, presenters);
  // The screen is rendered again at every move, and the pictures need not be.
  const pictures = useMemo(() => <Pictures />, []);
  return (
    <div class="scenery" ref={root} aria-hidden="true">
      {pictures}
    </div>
  );
}
