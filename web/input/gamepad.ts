// Gamepads report no events, so they are polled while one is connected.
import { wakeAudio } from "../audio/player";
import { offerEdge } from "./edges";
import { steerMenu } from "./menu";

const POLL_MS = 4;
const STICK_PRESS = 0.6;
const STICK_RELEASE = 0.4;

// The left stick stands in for the direction pad: [axis, sign, button].
const STICK = [
  [0, -1, 14],
  [0, 1, 15],
  [1, -1, 12],
  [1, 1, 13],
] as const;

let held = new Set<string>();
let timer: number | undefined;

function pressedCodes(pad: Gamepad): string[] {
  const buttons = pad.buttons.flatMap((button, index) => (button.pressed ? [`Pad${index}`] : []));
  const leans = STICK.filter(([axis, sign, button]) => {
    const threshold = held.has(`Pad${button}`) ? STICK_RELEASE : STICK_PRESS;
    return (pad.axes[axis] ?? 0) * sign > threshold;
  });
  return [...buttons, ...leans.map(([, , button]) => `Pad${button}`)];
}

function poll(): void {
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  const before = held;
  const time = performance.now();
  held = new Set(pads.flatMap(pressedCodes));
  for (const code of before) {
    if (!held.has(code)) {
      offerEdge({ code, down: false, repeat: false, time });
    }
  }
  for (const code of held) {
    if (!before.has(code)) {
      wakeAudio();
      if (!offerEdge({ code, down: true, repeat: false, time })) {
        steerMenu(code);
      }
    }
  }
  if (pads.length === 0) {
    clearInterval(timer);
    timer = undefined;
  }
}

export function startGamepads(): void {
  addEventListener("gamepadconnected", () => {
    timer ??= window.setInterval(poll, POLL_MS);
  });
}
