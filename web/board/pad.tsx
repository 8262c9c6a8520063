// Buttons on the screen: the pad for thumbs, and the legend of keys, which can be clicked too.
import type { HTMLAttributes, JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Button } from "../core/catalogue";
import { named } from "../i18n/text";
import { keyCaps } from "../input/key-names";
import { Icon } from "../ui/icons";
import type { Presenter } from "./presenter";

type Handlers = HTMLAttributes<HTMLDivElement>;

function buttonAt(event: PointerEvent): HTMLElement | undefined {
  const under = document.elementFromPoint(event.clientX, event.clientY);
  return under?.closest<HTMLElement>("[data-button]") ?? undefined;
}

/** Handlers for a group of buttons. Each finger holds one, and may slide between directions. */
function useButtonGroup(presenter: Presenter): Handlers {
  const held = useRef(new Map<number, HTMLElement>()).current;
  const send = (element: HTMLElement, down: boolean, time: number): void => {
    const button = element.dataset.button as Button;
    element.toggleAttribute("data-held", down);
    presenter.act((session) =>
      down ? session.press(button, time) : session.release(button, time),
    );
  };
  const hold = (event: PointerEvent, element?: HTMLElement): void => {
    const old = held.get(event.pointerId);
    held.delete(event.pointerId);
    if (old) {
      send(old, false, event.timeStamp);
    }
    if (element) {
      held.set(event.pointerId, element);
      send(element, true, event.timeStamp);
    }
  };
  const slides = (element?: HTMLElement): boolean =>
    ["left", "right", "down"].includes(element?.dataset.button ?? "");
  const target = (event: Event): HTMLElement | undefined =>
    (event.target as Element).closest<HTMLElement>("[data-button]") ?? undefined;
  return {
    onPointerDown(event) {
      // Keeps the focus on the game.
      event.preventDefault();
      hold(event, event.button === 0 ? target(event) : undefined);
    },
    onPointerMove(event) {
      const old = held.get(event.pointerId);
      const now = old && buttonAt(event);
      if (now !== old && slides(old) && slides(now)) {
        hold(event, now);
      }
    },
    onPointerUp: (event) => hold(event),
    onPointerCancel: (event) => hold(event),
    onPointerLeave: (event) => hold(event),
    onContextMenu: (event) => event.preventDefault(),
    onClick(event) {
      // A click from no pointer comes from a keyboard or a screen reader.
      const element = event.detail === 0 ? target(event) : undefined;
      for (const down of element ? [true, false] : []) {
        send(element as HTMLElement, down, event.timeStamp);
      }
    },
  };
}

const THUMBS: Button[][] = [
  ["hold", "left", "right", "down"],
  ["drop", "anticlockwise", "clockwise", "half_turn"],
];

/** Those of `buttons` that the game has, in the position that is on the board. */
function offered(presenter: Presenter, buttons: Button[]): Button[] {
  const { half_turns } = presenter.status.value;
  const { info } = presenter.session;
  return buttons.filter((button) =>
    button === "half_turn" ? half_turns : info.buttons.includes(button),
  );
}

/** In a real game of Stones it has no drop, which a thumb would hit by accident. */
export function Pad({
  presenter,
  isPractice,
}: {
  presenter: Presenter;
  isPractice?: boolean;
}): JSX.Element {
  const handlers = useButtonGroup(presenter);
  const { game } = presenter.session;
  const hasDrop = game !== "stones" || (isPractice && presenter.status.value.drops);
  return (
    <>
      {THUMBS.map((buttons, side) => (
        <div key={side} class={`pad ${side === 0 ? "left-thumb" : "right-thumb"}`} {...handlers}>
          {offered(presenter, buttons)
            .filter((button) => hasDrop || button !== "drop")
            .map((button) => (
              <button
                key={button}
                type="button"
                tabIndex={-1}
                data-button={button}
                aria-label={named(`action.${game}`, button)}
                style={{ gridArea: button }}
              >
                <Icon name={button} />
              </button>
            ))}
        </div>
      ))}
    </>
  );
}

interface LegendProps {
  presenter: Presenter;
  buttons: Button[];
  /** How many keys to name for each. */
  keys: number;
}

export function Legend({ presenter, buttons, keys }: LegendProps): JSX.Element {
  const handlers = useButtonGroup(presenter);
  const { game } = presenter.session;
  return (
    <div class="legend for-keys" {...handlers}>
      {offered(presenter, buttons).map((button) => (
        <button key={button} type="button" tabIndex={-1} data-button={button}>
          <span>{named(`action.${game}`, button)}</span>
          {keyCaps(game, button, keys).map((cap) => (
            <kbd key={cap}>{cap}</kbd>
          ))}
        </button>
      ))}
    </div>
  );
}
