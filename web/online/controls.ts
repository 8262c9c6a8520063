// Routes keys and gamepad buttons to the player's own board, or to the card that covers it.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Button } from "../core/catalogue";
import { actionFor } from "../input/bindings";
import { type Edge, useEdges } from "../input/edges";
import { steerMenu } from "../input/menu";
import { isOnControl } from "../play/controls";
import type { Room } from "./room";

/** A hidden tab is away. One that has only lost the focus plays on, as it may be side by side. */
function usePresence(room: Room): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const report = (): void => room.setAway(document.hidden);
    document.addEventListener("visibilitychange", report, options);
    addEventListener("pageshow", report, options);
    addEventListener("pagehide", () => room.setAway(true), options);
    for (const type of ["blur", "gamepaddisconnected"]) {
      addEventListener(type, () => room.letGo(), options);
    }
    report();
    return () => listening.abort();
  }, [room]);
}

export function useRoomControls(room: Room, isMenuOpen: boolean, toggleMenu: () => void): void {
  // What each key did when it went down. One that is held into a round has its charge there.
  const held = useRef(new Map<string, Button>()).current;
  usePresence(room);
  const runCommand = ({ code }: Edge, action: string | undefined, isLive: boolean): boolean => {
    const confirms = (/^(Numpad)?Enter$/.test(code) && !isOnControl()) || code === "Pad9";
    if (isLive && (code === "Escape" || action === "pause")) {
      toggleMenu();
    } else if (!isLive && confirms) {
      room.setReady(true);
    } else {
      return false;
    }
    return true;
  };
  useEdges((edge) => {
    const { side } = room.lobby.value;
    const board = room.boards.value[side ?? "left"];
    const before = held.get(edge.code);
    if (before && !edge.repeat) {
      held.delete(edge.code);
      board.act((session) => session.release(before, edge.time));
    }
    if (!edge.down || (before && edge.repeat)) {
      return before !== undefined;
    }
    const { stage } = room.status.value;
    const isLive = side !== null && (stage === "round" || stage === "between");
    const action = actionFor(board.session.game, edge.code);
    const button = board.session.info.buttons.find((each) => each === action);
    if (button && isLive && !isMenuOpen) {
      if (!edge.repeat) {
        held.set(edge.code, button);
        board.act((session) => session.press(button, edge.time));
      }
      return true;
    }
    if ((button && room.guardsResult()) || (!edge.repeat && runCommand(edge, action, isLive))) {
      return true;
    }
    return isLive && !isMenuOpen ? edge.pad !== undefined : steerMenu(edge.code);
  });
}
