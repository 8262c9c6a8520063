// Routes keys and gamepad buttons to a game, or to the card that covers it.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Presenter } from "../board/presenter";
import type { Button } from "../core/catalogue";
import { type Action, actionFor, type Command } from "../input/bindings";
import { type Edge, useEdges } from "../input/edges";
import { steerMenu } from "../input/menu";
import type { GameController } from "./game-controller";

export type Commands = Partial<Record<Command, () => void>>;

export function isOnControl(): boolean {
  return document.activeElement?.matches("a, button, input") ?? false;
}

function isButton(presenter: Presenter, action: Action | undefined): action is Button {
  return presenter.session.info.buttons.includes(action as Button);
}

/** Sends bound keys to the game while it is being played. Returns whether it took the edge. */
export function useGameKeys(presenter: Presenter, commands: Commands): (edge: Edge) => boolean {
  // What each key did when it went down, since it may be rebound before it comes up.
  const held = useRef(new Map<string, Button>()).current;
  // The core lets go of every button when play stops, so their releases are no longer news.
  useLayoutEffect(
    () => presenter.status.subscribe(({ phase }) => phase === "playing" || held.clear()),
    [presenter],
  );
  return (edge) => {
    const pressed = held.get(edge.code);
    if (pressed && !edge.repeat) {
      held.delete(edge.code);
      presenter.act((session) => session.release(pressed, edge.time));
    }
    const action = actionFor(presenter.session.game, edge.code);
    const { phase } = presenter.status.value;
    const isLive = phase === "playing" || (phase === "over" && action && action in commands);
    if (!edge.down || !action || !isLive) {
      return pressed !== undefined;
    }
    if (!edge.repeat && isButton(presenter, action)) {
      held.set(edge.code, action);
      presenter.look({ preview: null });
      presenter.act((session) => session.press(action, edge.time));
    } else if (!edge.repeat) {
      commands[action as Command]?.();
    }
    return true;
  };
}

// What works in every phase. Returns whether the edge meant one of those things.
function runCommand(game: GameController, edge: Edge): boolean {
  const { phase, can_undo } = game.presenter.status.value;
  const action =
    edge.code === "Escape" ? "pause" : actionFor(game.presenter.session.game, edge.code);
  const confirms = /^(Numpad)?Enter$/.test(edge.code) && !isOnControl();
  if (action === "restart") {
    game.restart(edge.time);
  } else if (action === "undo" && can_undo) {
    game.undo();
  } else if (action === "pause" && phase === "playing") {
    game.presenter.act((session) => session.pause(edge.time));
  } else if (confirms || (action === "pause" && (phase === "paused" || edge.code === "Pad9"))) {
    game.proceed(edge.time);
  } else {
    return false;
  }
  return true;
}

export function usePauseWhenAway(presenter: Presenter): void {
  useLayoutEffect(() => {
    const pause = (): void => {
      if (presenter.session.info.real_time) {
        presenter.act((session) => session.pause(performance.now()));
      }
    };
    const listening = new AbortController();
    for (const type of ["blur", "pagehide", "gamepaddisconnected"]) {
      addEventListener(type, pause, { signal: listening.signal });
    }
    document.addEventListener("visibilitychange", pause, { signal: listening.signal });
    return () => listening.abort();
  }, [presenter]);
}

export function useControls(game: GameController, commands: Commands, onPress: () => void): void {
  const sendToGame = useGameKeys(game.presenter, commands);
  const pressedOnCard = useRef(new Set<string>()).current;
  usePauseWhenAway(game.presenter);
  useEdges((edge) => {
    if (!edge.repeat) {
      pressedOnCard.delete(edge.code);
    }
    if (edge.down && edge.code !== "Tab") {
      onPress();
    }
    if ((edge.down && !edge.repeat && runCommand(game, edge)) || sendToGame(edge)) {
      return true;
    }
    if (!edge.down) {
      return false;
    }
    if (game.presenter.status.value.phase === "playing") {
      return edge.code.startsWith("Pad");
    }
    const isBound = actionFor(game.presenter.session.game, edge.code) !== undefined;
    // A key that is still held from the game repeats, long after the guard has run out.
    const isLeftOver = edge.repeat && !pressedOnCard.has(edge.code);
    if (!isLeftOver) {
      pressedOnCard.add(edge.code);
    }
    return (isBound && (isLeftOver || game.guardsResult(edge.time))) || steerMenu(edge.code);
  });
}
