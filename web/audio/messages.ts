// What the page tells the synthesiser.

export const PROCESSOR_NAME = "tsubu";

export type SoundMessage =
  | { type: "volumes"; music: number; effects: number }
  | { type: "music"; game: Uint8Array; level: number; paused: boolean }
  | { type: "cue"; kind: number; amount: number };

export type Send = (message: SoundMessage) => void;
