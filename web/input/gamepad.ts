// The gamepad part. Gamepads report no events, so they are polled while one is connected.
import { wakeAudio } from "../audio/player";
import { standardCode } from "./bindings";
import { offerEdge } from "./edges";
import { steerMenu } from "./menu";
import { PadReader } from "./pad-reader";

const POLL_MS = 4;

const readers = new Map<number, PadReader>();
let held = new Set<string>();
let timer: number | undefined;

function pressedCodes(pad: Gamepad, time: number): string[] {
  const reader = readers.get(pad.index) ?? new PadReader();
  readers.set(pad.index, reader);
  return reader.pressedCodes(pad, time);
}

function poll(): void {
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  const before = held;
  const time = performance.now();
  held = new Set(pads.flatMap((pad) => pressedCodes(pad, time)));
  for (const code of before) {
    if (!held.has(code)) {
      offerEdge({ code, down: false, repeat: false, time });
    }
  }
  for (const code of held) {
    if (!before.has(code)) {
      wakeAudio();
      if (!offerEdge({ code, down: true, repeat: false, time })) {
        steerMenu(standardCode(code));
      }
    }
  }
  // Another pad may be given the same index.
  for (const index of readers.keys()) {
    if (!pads.some((pad) => pad.index === index)) {
      readers.delete(index);
    }
  }
  if (pads.length === 0) {
    clearInterval(timer);
    timer = undefined;
  }
}

export function pollGamepads(): void {
  timer ??= window.setInterval(poll, POLL_MS);
}
