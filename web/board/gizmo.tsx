// Six arrows that turn with the camera, each tipped with the key that moves that way.
import type { JSX } from "preact";
import type { Button } from "../core/catalogue";
import { keyCaps } from "../input/key-names";
import { ICONS } from "../ui/icons";
import { hasTouchScreen } from "../ui/look";
import { project } from "./camera";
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
function Tip({ button, x, y }: { button: Button; x: number; y: number }): JSX.Element {
  const [cap] = keyCaps("cube", button, 1);
  if (cap && cap.length <= LONGEST_CAP && !hasTouchScreen.value) {
    return (
      <text x={x} y={y}>
        {cap}
      </text>
    );
  }
  const [left, top] = [x - ICON_SIZE / 2, y - ICON_SIZE / 2];
  return (
    <svg
      x={left}
      y={top}
      width={ICON_SIZE}
      height={ICON_SIZE}
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      <path d={ICONS[button]} />
    </svg>
  );
}

export function Gizmo({ orbit }: { orbit: Orbit }): JSX.Element {
  const camera = orbit.camera.value;
  const arms = ARMS.map(([button, axis, x, y, z]) => {
    const [right, down, near] = project(camera, x, y, z);
    const length = ARM_LENGTH / Math.max(Math.hypot(right, down), 1);
    return { button, axis, x: right * length, y: down * length, near };
  });
  return (
    <svg class="gizmo" viewBox="-50 -50 100 100" aria-hidden="true">
      {arms
        .sort((a, b) => a.near - b.near)
        .map(({ button, axis, x, y }) => (
          <g key={button} class={`axis-${axis}`}>
            <line x2={x} y2={y} />
            <circle cx={x} cy={y} r="10.5" />
            <Tip button={button} x={x} y={y} />
          </g>
        ))}
    </svg>
  );
}
