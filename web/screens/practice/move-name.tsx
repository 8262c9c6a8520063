import type { JSX } from "preact";
import { named } from "../../i18n/text";
import type { Practice } from "../../play/practice";
import { useSignal } from "../../signal";
import { Icon } from "../icons";

/** A move by its written name; the cube's also by the way that it goes from the current view. */
export function MoveName({ practice, move }: { practice: Practice; move: string }): JSX.Element {
  const button = useSignal(practice.summary).buttons[move];
  return (
    <span class="move-name">
      {button && <Icon name={button} />}
      {button && named("action.cube", button)}
      {button ? <small>{move}</small> : move}
    </span>
  );
}
