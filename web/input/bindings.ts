// Which keys and gamepad buttons do what. A key is named by its place on the keyboard (its `code`),
// so input methods make no difference. Button n of a standard gamepad is "Pad<n>". The other codes
// that pad-reader.ts gives, "PadButton<n>" and "PadAxis<n>+" or "-", are in no default.
import { computed, type ReadonlySignal } from "@preact/signals";
import type { Button, GameName } from "../core/catalogue";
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

const DEFAULTS: Record<GameName, Bindings> = {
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

function keySetting(game: GameName): Setting<Bindings> {
  const check = (value: unknown): value is Bindings =>
    typeof value === "object" && value !== null && Object.values(value).every(isCodeList);
  return new Setting(`${game}.keys`, {}, check);
}

/** Only what the player has changed, so that an action added later comes with its default. */
export const changedKeys: Record<GameName, Setting<Bindings>> = {
  stones: keySetting("stones"),
  blocks: keySetting("blocks"),
  cube: keySetting("cube"),
};

export function actionsOf(game: GameName): Action[] {
  return Object.keys(DEFAULTS[game]) as Action[];
}

/** Where each of INITIALS is on this keyboard. One whose letter steers the game takes a spare key. */
function placesOfInitials(game: GameName): string[] {
  const defaults = Object.values(DEFAULTS[game]).flat();
  const steers = (code: string): boolean => defaults.includes(code) && !INITIALS.includes(code);
  const wanted = INITIALS.map((code) => placeOf(code.slice("Key".length)));
  const spare = INITIALS.filter((code) => !wanted.includes(code));
  return wanted.map((code) => (steers(code) ? (spare.shift() ?? "") : code));
}

function currentBindings(game: GameName): Bindings {
  const places = placesOfInitials(game);
  const changed = changedKeys[game].value;
  const taken = Object.values(changed).flat();
  const defaults = Object.entries(DEFAULTS[game]).map(([action, codes]) => {
    const placed = codes.map((code) => places[INITIALS.indexOf(code)] ?? code);
    return [action, placed.filter((code) => !taken.includes(code))];
  });
  return { ...Object.fromEntries(defaults), ...changed };
}

const current: Record<GameName, ReadonlySignal<Bindings>> = {
  stones: computed(() => currentBindings("stones")),
  blocks: computed(() => currentBindings("blocks")),
  cube: computed(() => currentBindings("cube")),
};

export function codesFor(game: GameName, action: Action): string[] {
  return current[game].value[action] ?? [];
}

function boundTo(game: GameName, code: string): Action | undefined {
  return actionsOf(game).find((action) => codesFor(game, action).includes(code));
}

/** Whether a code does something costly by default. */
export function isCostly(game: GameName, code: string): boolean {
  return COSTLY.some((action) => DEFAULTS[game][action]?.includes(code));
}

/** What a button of an unknown pad would be, if the pad were a standard one. */
export function standardCode(code: string): string {
  return code.replace("PadButton", "Pad");
}

/** Until it is bound, a button of an unknown pad acts as a standard pad's, if that does no harm. */
export function actionFor(game: GameName, code: string): Action | undefined {
  const standard = standardCode(code);
  const guess = boundTo(game, standard);
  const isRisky = guess && COSTLY.includes(guess) && DEFAULTS[game][guess]?.includes(standard);
  return boundTo(game, code) ?? (isRisky ? undefined : guess);
}

function setCodes(game: GameName, action: Action, codes: string[]): void {
  changedKeys[game].set({ ...changedKeys[game].value, [action]: codes });
}

export function unbind(game: GameName, code: string): void {
  const action = boundTo(game, code);
  if (action) {
    const others = codesFor(game, action).filter((other) => other !== code);
    setCodes(game, action, others);
  }
}

/** A key does one thing, so this takes it from any other action. It goes first, for legends to show. */
export function bind(game: GameName, action: Action, code: string): void {
  unbind(game, code);
  setCodes(game, action, [code, ...codesFor(game, action)]);
}

export function isPadCode(code: string): boolean {
  return code.startsWith("Pad");
}
