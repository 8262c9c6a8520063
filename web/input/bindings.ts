// Which keys and gamepad buttons do what. A key is named by its place on the keyboard (its `code`),
// so layouts and input methods make no difference. Gamepad button n is "Pad<n>".
import type { Button, GameName } from "../core/catalogue";
import { Setting } from "../storage/settings";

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
  stones: { ...STEERING, ...GAME_COMMANDS, undo: UNDO_KEYS },
  blocks: {
    ...STEERING,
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

export function codesFor(game: GameName, action: Action): string[] {
  return changedKeys[game].value[action] ?? DEFAULTS[game][action] ?? [];
}

export function actionFor(game: GameName, code: string): Action | undefined {
  return actionsOf(game).find((action) => codesFor(game, action).includes(code));
}

function setCodes(game: GameName, action: Action, codes: string[]): void {
  changedKeys[game].set({ ...changedKeys[game].value, [action]: codes });
}

export function unbind(game: GameName, code: string): void {
  const action = actionFor(game, code);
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
  return /^Pad\d+$/.test(code);
}
