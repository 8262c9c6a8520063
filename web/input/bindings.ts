// Which keys and gamepad buttons do what. A key is named by its place on the keyboard (its `code`),
// so input methods make no difference. Button n of a standard gamepad is "Pad<n>". The other codes
// that pad-reader.ts gives, "PadButton<n>" and "PadAxis<n>+" or "-", are in no default.
import { computed } from "@preact/signals";
import type { Button, Keyset } from "../core/catalogue";
import { Setting } from "../storage/settings";
import { placeOf } from "./layout";

export type Command =
  "pause" | "restart" | "undo" | "hint" | "xray" | "slice" | "orbit_left" | "orbit_right";
export type Action = Button | Command;
export type Bindings = Partial<Record<Action, string[]>>;

const STEERING: Bindings = {
  left: ["ArrowLeft", "Digit4", "Numpad4", "Pad14"],
  right: ["ArrowRight", "Digit6", "Numpad6", "Pad15"],
  clockwise: ["ArrowUp", "Digit5", "Numpad5", "KeyX", "Pad0"],
  down: ["ArrowDown", "Digit2", "Numpad2", "Pad13"],
  anticlockwise: ["KeyZ", "Pad1", "Pad2"],
};

const UNDO_KEYS = ["KeyU", "Backspace"];

const GAME_COMMANDS: Bindings = {
  pause: ["KeyP", "Pad9"],
  restart: ["KeyR", "Pad8"],
  hint: ["KeyH", "Pad11"],
};

// Two on one screen have half of the keyboard each. A gamepad steers the side that it has joined.
const LEFT_HALF: Bindings = {
  left: ["KeyA", "Pad14"],
  right: ["KeyD", "Pad15"],
  down: ["KeyS", "Pad13"],
  clockwise: ["KeyG", "Pad0"],
  anticlockwise: ["KeyF", "Pad1", "Pad2"],
};

const RIGHT_HALF: Bindings = {
  left: ["ArrowLeft", "Pad14"],
  right: ["ArrowRight", "Pad15"],
  down: ["ArrowDown", "Pad13"],
  clockwise: ["Period", "Pad0"],
  anticlockwise: ["Comma", "Pad1", "Pad2"],
};

const DEFAULTS: Record<Keyset, Bindings> = {
  "stones.left": { ...LEFT_HALF, clockwise: ["KeyW", "KeyG", "Pad0"] },
  "stones.right": { ...RIGHT_HALF, clockwise: ["ArrowUp", "Period", "Pad0"] },
  "blocks.left": {
    ...LEFT_HALF,
    half_turn: ["KeyH", "Pad3"],
    drop: ["KeyW", "Pad12"],
    hold: ["KeyQ", "Pad4", "Pad5"],
  },
  "blocks.right": {
    ...RIGHT_HALF,
    half_turn: ["Slash", "Pad3"],
    drop: ["ArrowUp", "Pad12"],
    hold: ["KeyM", "Pad4", "Pad5"],
  },
  stones: { ...STEERING, drop: ["Space", "Pad12"], ...GAME_COMMANDS, undo: UNDO_KEYS },
  blocks: {
    ...STEERING,
    half_turn: ["KeyA", "Pad3"],
    drop: ["Space", "Pad12"],
    hold: ["KeyC", "ShiftLeft", "ShiftRight", "Pad4", "Pad5"],
    ...GAME_COMMANDS,
    undo: UNDO_KEYS,
  },
  cube: {
    left: ["ArrowLeft", "KeyA", "Pad14"],
    right: ["ArrowRight", "KeyD", "Pad15"],
    up: ["ArrowUp", "KeyW", "Pad12"],
    down: ["ArrowDown", "KeyS", "Pad13"],
    away: ["KeyQ", "Pad3"],
    toward: ["KeyE", "Pad0"],
    undo: [...UNDO_KEYS, "Pad1"],
    xray: ["KeyX", "Pad2"],
    slice: ["KeyC", "Pad6"],
    orbit_left: ["Comma", "Pad4"],
    orbit_right: ["Period", "Pad5"],
    ...GAME_COMMANDS,
  },
};

/** Pause, restart, hint and undo are remembered by their letters, and not by where those are. */
const INITIALS = ["KeyP", "KeyR", "KeyH", "KeyU"];

/** What loses a game, a piece or a record if it is pressed by mistake. */
const COSTLY: Action[] = ["restart", "undo", "hint", "drop"];

/** Keys that the page itself needs, and so can never be bound. */
export const RESERVED_KEY = /^(Tab|Enter|NumpadEnter|Escape|F\d+|(Control|Alt|Meta|OS)\w*|)$/;

function isCodeList(value: unknown): boolean {
  return (
    Array.isArray(value) &&
    value.every((code) => typeof code === "string" && !RESERVED_KEY.test(code))
  );
}

function forEachKeyset<T>(make: (keyset: Keyset) => T): Record<Keyset, T> {
  const keysets = Object.keys(DEFAULTS) as Keyset[];
  return Object.fromEntries(keysets.map((each) => [each, make(each)])) as Record<Keyset, T>;
}

function keySetting(keyset: Keyset): Setting<Bindings> {
  const check = (value: unknown): value is Bindings =>
    typeof value === "object" && value !== null && Object.values(value).every(isCodeList);
  return new Setting(`${keyset}.keys`, {}, check);
}

/** Only what the player has changed, so that an action added later comes with its default. */
export const changedKeys = forEachKeyset(keySetting);

export function actionsOf(keyset: Keyset): Action[] {
  return Object.keys(DEFAULTS[keyset]) as Action[];
}

/** Where each of INITIALS is on this keyboard. One whose letter steers the game takes a spare key. */
function placesOfInitials(keyset: Keyset): string[] {
  const defaults = Object.values(DEFAULTS[keyset]).flat();
  const steers = (code: string): boolean => defaults.includes(code) && !INITIALS.includes(code);
  const wanted = INITIALS.map((code) => placeOf(code.slice("Key".length)));
  const spare = INITIALS.filter((code) => !wanted.includes(code));
  return wanted.map((code) => (steers(code) ? (spare.shift() ?? "") : code));
}

function currentBindings(keyset: Keyset): Bindings {
  const places = DEFAULTS[keyset].pause ? placesOfInitials(keyset) : [];
  const changed = changedKeys[keyset].value;
  const taken = Object.values(changed).flat();
  const defaults = Object.entries(DEFAULTS[keyset]).map(([action, codes]) => {
    const placed = codes.map((code) => places[INITIALS.indexOf(code)] ?? code);
    return [action, placed.filter((code) => !taken.includes(code))];
  });
  return { ...Object.fromEntries(defaults), ...changed };
}

const current = forEachKeyset((keyset) => computed(() => currentBindings(keyset)));

export function codesFor(keyset: Keyset, action: Action): string[] {
  return current[keyset].value[action] ?? [];
}

function boundTo(keyset: Keyset, code: string): Action | undefined {
  return actionsOf(keyset).find((action) => codesFor(keyset, action).includes(code));
}

/** Whether a code does something costly by default. */
export function isCostly(keyset: Keyset, code: string): boolean {
  return COSTLY.some((action) => DEFAULTS[keyset][action]?.includes(code));
}

/** What a button of an unknown pad would be, if the pad were a standard one. */
export function standardCode(code: string): string {
  return code.replace("PadButton", "Pad");
}

/** Until it is bound, a button of an unknown pad acts as a standard pad's, if that does no harm. */
export function actionFor(keyset: Keyset, code: string): Action | undefined {
  const standard = standardCode(code);
  const guess = boundTo(keyset, standard);
  const isRisky = guess && COSTLY.includes(guess) && DEFAULTS[keyset][guess]?.includes(standard);
  return boundTo(keyset, code) ?? (isRisky ? undefined : guess);
}

function setCodes(keyset: Keyset, action: Action, codes: string[]): void {
  changedKeys[keyset].set({ ...changedKeys[keyset].value, [action]: codes });
}

export function unbind(keyset: Keyset, code: string): void {
  const action = boundTo(keyset, code);
  if (action) {
    const others = codesFor(keyset, action).filter((other) => other !== code);
    setCodes(keyset, action, others);
  }
}

/** A key does one thing, so this takes it from any other action. It goes first, for legends to show. */
export function bind(keyset: Keyset, action: Action, code: string): void {
  const neighbour = keyset.replace(/left|right/, (side) => (side === "left" ? "right" : "left"));
  if (!isPadCode(code)) {
    unbind(neighbour as Keyset, code);
  }
  unbind(keyset, code);
  setCodes(keyset, action, [code, ...codesFor(keyset, action)]);
}

export function isPadCode(code: string): boolean {
  return code.startsWith("Pad");
}
