// Starts the synthesiser at the first gesture, and keeps it told what to play.
import { settings } from "../storage/settings";
import { reportingFailure } from "../ui/notices";
import type { Send } from "./messages";

interface Cue {
  kind: number;
  amount: number;
}

const GESTURES = ["keydown", "pointerdown", "pointerup"];
const STALE_CUE_MS = 400;

let context: AudioContext | undefined;
let send: Send | undefined;
let music = { game: "", level: 0, paused: false };
// The first gesture often starts a game, whose jingle would otherwise come before the sound does.
let waiting: { cue: Cue; since: number } | undefined;

function sendVolumes(): void {
  send?.({ type: "volumes", music: settings.music.value, effects: settings.effects.value });
}

function sendMusic(): void {
  send?.({ type: "music", ...music, game: new TextEncoder().encode(music.game) });
}

async function connect(audio: AudioContext): Promise<void> {
  const part = await reportingFailure(import(/* webpackChunkName: "sound" */ "./output"));
  send = await part.connectSynthesiser(audio);
  sendVolumes();
  sendMusic();
  if (waiting && performance.now() - waiting.since < STALE_CUE_MS) {
    send({ type: "cue", ...waiting.cue });
  }
}

function isWanted(): boolean {
  return !settings.muted.value && !document.hidden;
}

// A browser may stop a context at any time, and lets it start again only after a gesture.
function followWishes(): void {
  (isWanted() ? context?.resume() : context?.suspend())?.catch(() => {});
}

export function wakeAudio(): void {
  if (!context && isWanted() && "AudioContext" in window) {
    context = new AudioContext({ latencyHint: "interactive" });
    connect(context).catch((error: unknown) => console.warn("Tsubu plays without sound:", error));
  }
  followWishes();
}

export function startAudio(): void {
  for (const gesture of GESTURES) {
    addEventListener(gesture, wakeAudio, { capture: true });
  }
  addEventListener("click", wakeAudio);
  document.addEventListener("visibilitychange", followWishes);
  settings.muted.subscribe(followWishes);
  settings.music.subscribe(sendVolumes);
  settings.effects.subscribe(sendVolumes);
}

/** `game` is "" for silence. */
export function setMusic(game: string, level: number, paused: boolean): void {
  if (game !== music.game || level !== music.level || paused !== music.paused) {
    music = { game, level, paused };
    sendMusic();
  }
}

export function playCue(cue: Cue): void {
  if (!send) {
    waiting = { cue, since: performance.now() };
  } else if (isWanted()) {
    send({ type: "cue", ...cue });
  }
}
