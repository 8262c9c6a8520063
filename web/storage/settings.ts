// Each setting is stored under its own key, so a bad value costs only itself and two tabs never
// undo each other.

import { type Signal, signal } from "@preact/signals";
import type { GameName, HandlingSetting, Keyset } from "../core/catalogue";
import { notify } from "../ui/notices";
import { readStored, watchStored, writeOverUnreadable, writeStored } from "./store";

const PREFIX = "setting.";

const all: { load(): void }[] = [];

type Check<T> = (value: unknown) => value is T;

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Call when an import may have added some. */
export function reloadSettings(): void {
  for (const setting of all) {
    setting.load();
  }
}

/** Reads like a signal. Only set() changes it, so that a change is checked and stored. */
export class Setting<T> {
  private readonly current: Signal<T>;
  private readonly key: string;
  private isReadable = true;

  constructor(
    name: string,
    readonly initial: T,
    private readonly check: Check<T>,
  ) {
    this.current = signal(initial);
    this.key = PREFIX + name;
    all.push(this);
    this.load();
    watchStored(this.key, () => this.load());
  }

  get value(): T {
    return this.current.value;
  }

  subscribe(listener: (value: T) => void): () => void {
    return this.current.subscribe(listener);
  }

  load(): void {
    const text = readStored(this.key);
    const stored = text === null ? this.initial : parsed(text);
    this.isReadable = this.check(stored);
    if (!this.isReadable) {
      notify("unreadable");
    }
    this.current.value = this.check(stored) ? stored : this.initial;
  }

  set(value: T): void {
    if (this.check(value) && value !== this.current.peek()) {
      (this.isReadable ? writeStored : writeOverUnreadable)(this.key, JSON.stringify(value));
      this.isReadable = true;
      this.current.value = value;
    }
  }
}

export class Choice<T extends string> extends Setting<T> {
  constructor(
    readonly name: string,
    readonly options: readonly [T, ...T[]],
  ) {
    super(name, options[0], (value): value is T => options.includes(value as T));
  }
}

function flag(name: string): Setting<boolean> {
  return new Setting(name, false, (value) => typeof value === "boolean");
}

function amount(name: string, initial: number, maximum: number): Setting<number> {
  const check: Check<number> = (value): value is number =>
    typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= maximum;
  return new Setting(name, initial, check);
}

export const FULL_VOLUME = 100;

export const settings = {
  language: new Choice("language", ["auto", "en", "ja"]),
  theme: new Choice("theme", ["auto", "day", "night"]),
  motion: new Choice("motion", ["auto", "full", "reduced"]),
  pad: new Choice("pad", ["auto", "shown", "hidden"]),
  colours: new Choice("colours", ["auto", "four", "seven"]),
  gestures: new Choice("gestures", ["on", "off"]),
  vibration: new Choice("vibration", ["on", "off"]),
  music: amount("music", 60, FULL_VOLUME),
  effects: amount("effects", 80, FULL_VOLUME),
  muted: flag("muted"),
  // The core brings a level into its mode's range.
  startLevel: amount("start_level", 1, 99),
};

export const FIGURE_NAMES = ["pace", "keys_a_piece", "finesse_faults", "attack_rate"] as const;

function figure(name: string): Choice<"auto" | "shown" | "hidden"> {
  return new Choice(`figure.${name}`, ["auto", "shown", "hidden"]);
}

export const figureShown = {
  pace: figure("pace"),
  keys_a_piece: figure("keys_a_piece"),
  finesse_faults: figure("finesse_faults"),
  attack_rate: figure("attack_rate"),
};

export const helpSeen: Record<GameName, Setting<boolean>> = {
  stones: flag("stones.help_seen"),
  blocks: flag("blocks.help_seen"),
  cube: flag("cube.help_seen"),
};

export const gesturesTaught: Partial<Record<GameName, Setting<boolean>>> = {
  stones: flag("stones.gestures_taught"),
  blocks: flag("blocks.gestures_taught"),
};

const handlings = new Map<string, Setting<number>>();

export function handlingSetting(keyset: Keyset, about: HandlingSetting): Setting<number> {
  const name = `${keyset}.${about.name}`;
  const setting = handlings.get(name) ?? amount(name, about.initial, about.maximum);
  handlings.set(name, setting);
  return setting;
}
