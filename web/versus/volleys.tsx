// Attacks in flight: what cancels bursts on its maker's own meter, and the rest crosses over.
import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Side } from "../core/catalogue";
import { calm } from "../ui/look";
import type { TableStatus, Volley } from "./match";
import { otherSide } from "./players";

// An attack is owed just as it arrives: see GARBAGE_DELAY_MS.
const FLIGHT_MS = 500;
const CANCEL_MS = 220;
const BURST_MS = 380;
const STEPS = 10;

type Point = [x: number, y: number];

/** In the sky's own pixels. `across` and `down` are shares of the board's size. */
function pointOn(sky: HTMLElement, side: Side, across: number, down: number): Point {
  const frame = sky.getBoundingClientRect();
  const board = sky.parentElement?.querySelector(`.board-frame.${side}`) ?? sky;
  const { left, top, width, height } = board.getBoundingClientRect();
  return [left - frame.left + width * across, top - frame.top + height * down];
}

function throwShot(sky: HTMLElement, shot: HTMLElement, path: [Point, Point], time: number): void {
  const [[x, y], [toX, toY]] = path;
  const rise = Math.abs(toX - x) * 0.3;
  const arrival = time / (time + BURST_MS);
  const flight = Array.from({ length: STEPS + 1 }, (_, step) => {
    const done = step / STEPS;
    const height = y + (toY - y) * done - rise * 4 * done * (1 - done);
    const translate = `${x + (toX - x) * done}px ${height}px`;
    return { translate, scale: step === 0 ? "0.3" : "1", opacity: 1, offset: done * arrival };
  });
  const burst = { translate: `${toX}px ${toY}px`, scale: "1.9", opacity: 0 };
  sky.append(shot);
  shot.animate([...flight, burst], time + BURST_MS).onfinish = () => shot.remove();
}

function createShot(kind: string, words: string): HTMLElement {
  return Object.assign(document.createElement("b"), { className: kind, textContent: words });
}

function launch(sky: HTMLElement, { side, attack, cancelled }: Volley): void {
  const from = pointOn(sky, side, 0.5, 0.55);
  if (cancelled > 0) {
    const shot = createShot("shot cancel", `−${cancelled}`);
    throwShot(sky, shot, [from, pointOn(sky, side, 0, 0.85)], CANCEL_MS);
  }
  if (attack > cancelled) {
    const shot = createShot(`shot ${side}`, String(attack - cancelled));
    throwShot(sky, shot, [from, pointOn(sky, otherSide(side), 0, 0.85)], FLIGHT_MS);
  }
}

export function Volleys({ status }: { status: ReadonlySignal<TableStatus> }): JSX.Element {
  const sky = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    let last = status.peek().volleys.at(-1)?.id ?? -1;
    return status.subscribe(({ volleys }) => {
      for (const volley of volleys.filter(({ id }) => id > last)) {
        last = volley.id;
        if (sky.current && !calm.peek()) {
          launch(sky.current, volley);
        }
      }
    });
  }, [status]);
  return <div class="sky" ref={sky} aria-hidden="true" />;
}
