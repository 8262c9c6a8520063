// Six arrows that turn with the camera, each tipped with the key that moves that way.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Button } from "../core/catalogue";
import { keyCaps } from "../input/key-names";
import { ICONS } from "../ui/icons";
import { hasTouchScreen } from "../ui/look";
import { type Camera, project } from "./camera";
import type { Orbit } from "./orbit";

const ARMS: [Button, string, number, number, number][] = [
  ["right", "x", 1, 0, 0],
  ["left", "x", -1, 0, 0],
  ["up", "y", 0, 1, 0],
  ["down", "y", 0, -1, 0],
  // Longer, since depth is foreshortened from every resting view.
  ["toward", "z", 0, 0, 1.75],
  ["away", "z", 0, 0, -1.75],
];

const ARM_LENGTH = 36;

const ICON_SIZE = 18;
const LONGEST_CAP = 2;

// Without a keyboard, or room for the key's name, it is the icon of the move's button.
function Tip({ button }: { button: Button }): JSX.Element {
  const [cap] = keyCaps("cube", button, 1);
  if (cap && cap.length <= LONGEST_CAP && !hasTouchScreen.value) {
    return <text>{cap}</text>;
  }
  const corner = -ICON_SIZE / 2;
  return (
    <svg
      x={corner}
      y={corner}
      width={ICON_SIZE}
      height={ICON_SIZE}
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      <path d={ICONS[button]} />
    </svg>
  );
}

/** Puts each arm in its place, the nearest on top. */
function turn(gizmo: Element, arms: Element[], camera: Camera): void {
  const placed = ARMS.map(([, , x, y, z], index) => {
    const [right, down, near] = project(camera, x, y, z);
    const length = ARM_LENGTH / Math.max(Math.hypot(right, down), 1);
    return { arm: arms[index], x: right * length, y: down * length, near };
  });
  for (const [index, { arm, x, y }] of placed.sort((a, b) => a.near - b.near).entries()) {
    arm?.setAttribute("transform", `translate(${x} ${y})`);
    arm?.firstElementChild?.setAttribute("points", `0,0 ${-x},${-y}`);
    if (arm && gizmo.children[index] !== arm) {
      gizmo.children[index]?.before(arm);
    }
  }
}

// It turns in every frame of an orbit, so like the board it is rendered once and then moved.
export function Gizmo({ orbit }: { orbit: Orbit }): JSX.Element {
  const gizmo = useRef<SVGSVGElement>(null);
  const arms = useRef<Element[] | undefined>(undefined);
  useLayoutEffect(() => {
    const element = gizmo.current;
    arms.current ??= [...(element?.children ?? [])];
    return orbit.camera.subscribe((camera) => element && turn(element, arms.current ?? [], camera));
  }, [orbit]);
  return (
    <svg class="gizmo" viewBox="-50 -50 100 100" aria-hidden="true" ref={gizmo}>
      {ARMS.map(([button, axis]) => (
        <g key={button} class={`axis-${axis}`}>
          <polyline />
          <circle r="10.5" />
          <Tip button={button} />
        </g>
      ))}
    </svg>
  );
}
