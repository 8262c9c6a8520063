import type { JSX } from "preact";
import type { Show } from "../board/presenter";
import { named } from "../i18n/text";
import { Icon } from "../ui/icons";
import { useSignal } from "../ui/signal";

interface Props {
  show: Show;
  move: string;
}

/** A move by its written name; the cube's also by the way that it goes from the current view. */
export function MoveName({ show, move }: Props): JSX.Element {
  return show.table.info.real_time ? (
    <span class="move-name">{move}</span>
  ) : (
    <Direction show={show} move={move} />
  );
}

function Direction({ show, move }: Props): JSX.Element {
  const button = useSignal(show.status).move_buttons[move];
  return (
    <span class="move-name">
      {button && <Icon name={button} />}
      {button && named("action.cube", button)}
      {button ? <small>{move}</small> : move}
    </span>
  );
}
