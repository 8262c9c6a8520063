import type { JSX } from "preact";
import type { Presenter } from "../board/presenter";
import { named } from "../i18n/text";
import { Icon } from "../ui/icons";

interface Props {
  presenter: Presenter;
  move: string;
}

/** A move by its written name; the cube's also by the way that it goes from the current view. */
export function MoveName({ presenter, move }: Props): JSX.Element {
  return presenter.session.info.real_time ? (
    <span class="move-name">{move}</span>
  ) : (
    <Direction presenter={presenter} move={move} />
  );
}

function Direction({ presenter, move }: Props): JSX.Element {
  const button = presenter.status.value.move_buttons[move];
  return (
    <span class="move-name">
      {button && <Icon name={button} />}
      {button && named("action.cube", button)}
      {button ? <small>{move}</small> : move}
    </span>
  );
}
