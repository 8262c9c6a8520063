// What the core says that there is. See src/hosts/wasm/page/catalogue.c.

export const GAME_NAMES = ["stones", "blocks", "cube"] as const;
export type GameName = (typeof GAME_NAMES)[number];

export const VERSUS_GAMES = ["stones", "blocks"] as const;
export type VersusGame = (typeof VERSUS_GAMES)[number];

export const SIDES = ["left", "right"] as const;
export type Side = (typeof SIDES)[number];

/** Whose keys and handling: a game's one player's, or those of one of two on a screen. */
export type Keyset = GameName | `${VersusGame}.${Side}`;

export type Button =
  | "left"
  | "right"
  | "down"
  | "up"
  | "toward"
  | "away"
  | "clockwise"
  | "anticlockwise"
  | "drop"
  | "hold"
  | "half_turn";

export interface Variant {
  mode: string;
  size: string | null;
  timed: boolean;
  /** It is played in a match, and never alone. */
  versus: boolean;
  race: boolean;
  counts_down: boolean;
  instant_drop: boolean;
  start_levels: number;
}

export interface HandlingSetting {
  id: number;
  name: string;
  maximum: number;
  initial: number;
}

export interface Brush {
  name: string;
  /** Those of the sprite that it paints. The eraser's kind is Slot. */
  kind: number;
  value: number;
}

export interface GameInfo {
  brushes: Brush[];
  real_time: boolean;
  variants: [Variant, ...Variant[]];
  buttons: Button[];
  handling: HandlingSetting[];
  /** Like handling, but no part of a replay. */
  preferences: HandlingSetting[];
}

export interface Catalogue {
  version: string;
  buttons: Button[];
  callouts: string[];
  marks: string[];
  /** How fast the coach may play, the slowest first. */
  paces: string[];
  usual_pace: string;
  /** In per cent. */
  replay_speeds: number[];
  games: Record<GameName, GameInfo>;
}

export function isGameName(name: string): name is GameName {
  return (GAME_NAMES as readonly string[]).includes(name);
}

export function hasVersus(name: string): name is VersusGame {
  return (VERSUS_GAMES as readonly string[]).includes(name);
}
