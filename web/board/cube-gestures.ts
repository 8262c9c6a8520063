// Pointers on the cube. One finger swipes a move; two fingers, or a mouse, orbit the camera.
import type { HTMLAttributes } from "preact";
import { useRef } from "preact/hooks";
import type { Button } from "../core/catalogue";
import type { Orbit } from "./orbit";

const SWIPE_PIXELS = 28;
// A swipe further than this from both level and upright goes into the depth.
const STRAIGHT_RADIANS = 0.44;

/** `rise` is 1 where far things look higher, -1 where they look lower, and 0 on a flat board. */
function swipedButton(right: number, down: number, rise: number): Button {
  const slope = Math.atan2(Math.abs(down), Math.abs(right));
  if (rise !== 0 && slope > STRAIGHT_RADIANS && slope < Math.PI / 2 - STRAIGHT_RADIANS) {
    return down * rise < 0 ? "away" : "toward";
  }
  if (Math.abs(right) > Math.abs(down)) {
    return right > 0 ? "right" : "left";
  }
  return down > 0 ? "down" : "up";
}

interface Gesture {
  pointers: Map<number, { x: number; y: number }>;
  orbits: boolean;
}

type Handlers = Pick<
  HTMLAttributes<HTMLDivElement>,
  "onPointerDown" | "onPointerMove" | "onPointerUp" | "onPointerCancel"
>;

export function useCubeGestures(
  orbit: Orbit,
  hasDepth: boolean,
  move: (button: Button, time: number) => void,
): Handlers {
  const gesture = useRef<Gesture>({ pointers: new Map(), orbits: false }).current;
  const finish = (event: PointerEvent): void => {
    const start = gesture.pointers.get(event.pointerId);
    gesture.pointers.delete(event.pointerId);
    if (!start || gesture.pointers.size > 0) {
      return;
    }
    const right = event.clientX - start.x;
    const down = event.clientY - start.y;
    if (gesture.orbits) {
      orbit.settle();
    } else if (event.type === "pointerup" && Math.hypot(right, down) >= SWIPE_PIXELS) {
      const rise = hasDepth ? Math.sign(orbit.camera.value.elevation) : 0;
      move(swipedButton(right, down, rise), event.timeStamp);
    }
  };
  return {
    onPointerDown(event) {
      const target = event.target as Element;
      if (event.button !== 0 || target.closest("button, a")) {
        return;
      }
      event.currentTarget.setPointerCapture(event.pointerId);
      gesture.pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
      const handle = event.pointerType === "mouse" ? ".solid" : ".gizmo";
      gesture.orbits = hasDepth && (gesture.pointers.size > 1 || target.closest(handle) !== null);
    },
    onPointerMove(event) {
      const last = gesture.pointers.get(event.pointerId);
      if (last && gesture.orbits) {
        const share = 1 / gesture.pointers.size;
        orbit.drag((event.clientX - last.x) * share, (event.clientY - last.y) * share);
        gesture.pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
      }
    },
    onPointerUp: finish,
    onPointerCancel: finish,
  };
}
