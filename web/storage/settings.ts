// Each setting is stored under its own key, so a bad value costs only itself and two tabs never
// undo each other.
import type { GameName, HandlingSetting } from "../core/catalogue";
import { Signal } from "../signal";
import { readStored, watchStored, writeStored } from "./store";

type Check<T> = (value: unknown) => value is T;

export class Setting<T> extends Signal<T> {
  private readonly key: string;

  constructor(
    name: string,
    readonly initial: T,
    private readonly check: Check<T>,
  ) {
    super(initial);
    this.key = `setting.${name}`;
    this.load();
    watchStored(this.key, () => this.load());
  }

  private load(): void {
    try {
      const stored: unknown = JSON.parse(readStored(this.key) ?? "");
      super.set(this.check(stored) ? stored : this.initial);
    } catch {
      super.set(this.initial);
    }
  }

  override set(value: T): void {
    if (this.check(value) && value !== this.value) {
      writeStored(this.key, JSON.stringify(value));
      super.set(value);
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
  colours: new Choice("colours", ["four", "seven"]),
  music: amount("music", 60, FULL_VOLUME),
  effects: amount("effects", 80, FULL_VOLUME),
  muted: flag("muted"),
  // The core brings a level into its mode's range.
  startLevel: amount("start_level", 1, 99),
};

export const helpSeen: Record<GameName, Setting<boolean>> = {
  stones: flag("stones.help_seen"),
  blocks: flag("blocks.help_seen"),
  cube: flag("cube.help_seen"),
};

const handlings = new Map<string, Setting<number>>();

export function handlingSetting(game: GameName, about: HandlingSetting): Setting<number> {
  const name = `${game}.${about.name}`;
  const setting = handlings.get(name) ?? amount(name, about.initial, about.maximum);
  handlings.set(name, setting);
  return setting;
}
