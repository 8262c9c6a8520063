// Turns one gamepad's buttons and axes into the codes that bindings use.
import { GAME_NAMES } from "../core/catalogue";
import { isCostly } from "./bindings";

const STICK_PRESS = 0.6;
const STICK_RELEASE = 0.4;
const CENTRE = 0.15;
const SETTLE_MS = 200;

const UP = "Pad12";
const DOWN = "Pad13";
const LEFT = "Pad14";
const RIGHT = "Pad15";

// On any pad, the first two axes stand in for the direction pad.
const STICK = [
  [LEFT, RIGHT],
  [UP, DOWN],
];

// A hat is reported as one axis: eight steps clockwise from -1 to 1, and more than 1 at rest.
const HAT = [[UP], [UP, RIGHT], [RIGHT], [DOWN, RIGHT], [DOWN], [DOWN, LEFT], [LEFT], [UP, LEFT]];
const HAT_AT_REST = 1.1;

class Axis {
  private isHat = false;
  /** The side on which it was first found, as a trigger or a pedal rests. That is no press. */
  private restingSide: number;
  private side = 0;
  private offCentreAt = 0;

  constructor(
    private readonly index: number,
    rest: number,
  ) {
    this.restingSide = Math.abs(rest) > STICK_RELEASE ? Math.sign(rest) : 0;
  }

  read(value: number, time: number): string[] {
    this.isHat ||= value > HAT_AT_REST;
    if (this.isHat) {
      return HAT[Math.round(((value + 1) / 2) * (HAT.length - 1))] ?? [];
    }
    this.noticeRest(value, time);
    const threshold = Math.sign(value) === this.side ? STICK_RELEASE : STICK_PRESS;
    this.side = Math.abs(value) > threshold ? Math.sign(value) : 0;
    if (this.side === 0 || this.side === this.restingSide) {
      return [];
    }
    const end = this.side < 0 ? 0 : 1;
    return [STICK[this.index]?.[end] ?? `PadAxis${this.index}${"-+"[end]}`];
  }

  // One that stays at its centre is a stick after all, which was being held when it was found.
  private noticeRest(value: number, time: number): void {
    if (Math.abs(value) > CENTRE) {
      this.offCentreAt = time;
    } else if (time - this.offCentreAt > SETTLE_MS) {
      this.restingSide = 0;
    }
  }
}

// Without the standard mapping, a button's number says nothing of where it is. Those that could do
// harm get codes of their own, and the rest keep the standard ones, so that menus can be worked.
function buttonCode(pad: Gamepad, index: number): string {
  const code = `Pad${index}`;
  const isRisky = pad.mapping !== "standard" && GAME_NAMES.some((game) => isCostly(game, code));
  return isRisky ? `PadButton${index}` : code;
}

export class PadReader {
  private readonly axes: Axis[] = [];

  pressedCodes(pad: Gamepad, time: number): string[] {
    const buttons = pad.buttons.flatMap(({ pressed }, index) =>
      pressed ? [buttonCode(pad, index)] : [],
    );
    const leans = pad.axes.flatMap((value, index) => {
      this.axes[index] ??= new Axis(index, pad.mapping === "standard" ? 0 : value);
      return this.axes[index].read(value, time);
    });
    return [...buttons, ...leans];
  }
}
