// Six arrows that turn with the camera, each tipped with the key that moves that way.
import type { JSX } from "preact";
import type { Button } from "../core/catalogue";
import { keyCaps } from "../input/key-names";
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
            <text x={x} y={y}>
              {keyCaps("cube", button, 1)[0]?.slice(0, 2)}
            </text>
          </g>
        ))}
    </svg>
  );
}
