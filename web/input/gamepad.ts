// The gamepad part. Gamepads report no events, so they are polled while one is connected.
import { wakeAudio } from "../audio/player";
import { standardCode } from "./bindings";
import { offerEdge } from "./edges";
import { steerMenu } from "./menu";
import { PadReader } from "./pad-reader";

const POLL_MS = 4;

interface Connected {
  reader: PadReader;
  held: string[];
}

const connected = new Map<number, Connected>();
let timer: number | undefined;

function report(pad: number, before: string[], held: string[], time: number): void {
  for (const code of before.filter((each) => !held.includes(each))) {
    offerEdge({ code, down: false, repeat: false, time, pad });
  }
  for (const code of held.filter((each) => !before.includes(each))) {
    wakeAudio();
    if (!offerEdge({ code, down: true, repeat: false, time, pad })) {
      steerMenu(standardCode(code));
    }
  }
}

function poll(): void {
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  const time = performance.now();
  // Another pad may be given the same index.
  for (const [index, { held }] of connected) {
    if (!pads.some((pad) => pad.index === index)) {
      connected.delete(index);
      report(index, held, [], time);
    }
  }
  for (const pad of pads) {
    const { reader, held: before } = connected.get(pad.index) ?? {
      reader: new PadReader(),
      held: [],
    };
    // A stick and the direction pad give the same codes.
    const held = [...new Set(reader.pressedCodes(pad, time))];
    connected.set(pad.index, { reader, held });
    report(pad.index, before, held, time);
  }
  if (pads.length === 0) {
    clearInterval(timer);
    timer = undefined;
  }
}

export function pollGamepads(): void {
  timer ??= window.setInterval(poll, POLL_MS);
}
