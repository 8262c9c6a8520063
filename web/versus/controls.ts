// Routes keys and gamepad buttons to the seats of a match, or to the card that covers it.
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Button, SIDES, type Side } from "../core/catalogue";
import { actionFor } from "../input/bindings";
import { type Edge, useEdges } from "../input/edges";
import { steerMenu } from "../input/menu";
import { isOnControl, usePauseWhenAway } from "../play/controls";
import type { Match } from "./match";

interface Press {
  side: Side;
  button: Button;
}

/** The index of the gamepad that has joined each side of a match for two. */
export const joinedPads = signal<Partial<Record<Side, number>>>({});

export function swapPads(): void {
  const { left, right } = joinedPads.value;
  joinedPads.value = { left: right, right: left };
}

function sideOfPad(pad: number): Side | undefined {
  return SIDES.find((side) => joinedPads.value[side] === pad);
}

/** A gamepad's first press only gives it a side. Returns whether this was one. */
function join(match: Match, { pad, down }: Edge): boolean {
  const free = SIDES.find((side) => joinedPads.value[side] === undefined);
  if (!match.isLocal || !down || pad === undefined || sideOfPad(pad) || !free) {
    return false;
  }
  joinedPads.value = { ...joinedPads.value, [free]: pad };
  return true;
}

function freeUnpluggedSides(): void {
  const pads = navigator.getGamepads?.() ?? [];
  const kept = Object.entries(joinedPads.peek()).filter(([, pad]) => pads[pad]);
  joinedPads.value = Object.fromEntries(kept);
}

function pressOf(match: Match, { code, pad }: Edge): Press | undefined {
  const { buttons } = match.boards.left.session.info;
  for (const side of match.people) {
    const button = actionFor(match.keyset(side), code) as Button;
    const isTheirs = !match.isLocal || pad === undefined || sideOfPad(pad) === side;
    if (isTheirs && buttons.includes(button)) {
      return { side, button };
    }
  }
  return undefined;
}

function runCommand(match: Match, { code, time }: Edge): boolean {
  const phase = match.phase.value;
  const action = code === "Escape" ? "pause" : actionFor(match.game, code);
  const confirms = /^(Numpad)?Enter$/.test(code) && !isOnControl();
  // With two at a keyboard, a stray finger must not end the match.
  if (action === "restart" && (!match.isLocal || phase === "over")) {
    match.restart(time);
  } else if (action === "pause" && (phase === "round" || phase === "between")) {
    match.pause(time);
  } else if (confirms || (action === "pause" && (phase === "paused" || code === "Pad9"))) {
    match.proceed(time);
  } else {
    return false;
  }
  return true;
}

export function useMatchControls(match: Match): void {
  // What each key did when it went down. One that is held into a round has its charge there.
  const held = useRef(new Map<string, Press>()).current;
  usePauseWhenAway(match.boards.left);
  useLayoutEffect(() => {
    freeUnpluggedSides();
    addEventListener("gamepaddisconnected", freeUnpluggedSides);
    return () => removeEventListener("gamepaddisconnected", freeUnpluggedSides);
  }, []);
  useEdges((edge) => {
    const key = `${edge.pad}:${edge.code}`;
    const before = held.get(key);
    if (before && edge.repeat) {
      return true;
    }
    if (before) {
      held.delete(key);
      match.boards[before.side].act((session) => session.release(before.button, edge.time));
    }
    if (!edge.down || join(match, edge)) {
      return edge.down || before !== undefined;
    }
    const phase = match.phase.value;
    const isLive = phase === "round" || phase === "between";
    const press = pressOf(match, edge);
    if (press && isLive) {
      if (!edge.repeat) {
        held.set(key, press);
        match.boards[press.side].act((session) => session.press(press.button, edge.time));
      }
      return true;
    }
    if ((press && match.guardsResult(edge.time)) || (!edge.repeat && runCommand(match, edge))) {
      return true;
    }
    return isLive ? edge.pad !== undefined : steerMenu(edge.code);
  });
}
