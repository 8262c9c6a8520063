import type { JSX } from "preact";
import { named } from "../../i18n/text";
import type { Show } from "../../play/show";
import { useSignal } from "../../signal";
import { Icon } from "../icons";

/** A move by its written name; the cube's also by the way that it goes from the current view. */
export function MoveName({ show, move }: { show: Show; move: string }): JSX.Element {
  const button = useSignal(show.status).move_buttons[move];
  return (
    <span class="move-name">
      {button && <Icon name={button} />}
      {button && named("action.cube", button)}
      {button ? <small>{move}</small> : move}
    </span>
  );
}
