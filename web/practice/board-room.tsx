// A board with a strip above it, and below it the buttons that play it.
import type { ComponentChildren, JSX } from "preact";
import { AnyBoard } from "../board/any-board";
import { isSolidShown } from "../board/cube-boards";
import { MoveButtons, ViewTools } from "../board/cube-controls";
import type { CubeView } from "../board/cube-view";
import { Pad } from "../board/pad";
import type { Presenter } from "../board/presenter";
import { padShown } from "../ui/look";

export function focusBoard(): void {
  const find = (name: string): HTMLElement | null => document.querySelector(name);
  (find(".painting") ?? find(".stage-room"))?.focus({ preventScroll: true });
}

/** After a click the keys should steer the game again, unless the click was into a field. */
export function handBackKeys(event: MouseEvent): void {
  if (event.detail > 0 && !(event.target as Element).closest("input, textarea, select, label")) {
    focusBoard();
  }
}

interface Props {
  presenter: Presenter;
  view: CubeView;
  variant: number;
  strip: JSX.Element;
  class?: string;
  /** In place of the board and its buttons. */
  editor?: JSX.Element | false;
  /** In place of the cube's buttons. */
  moves?: JSX.Element;
  children?: ComponentChildren;
}

export function BoardRoom(props: Props): JSX.Element {
  const { presenter, view, variant, editor, moves } = props;
  const { real_time } = presenter.session.info;
  const hasPad = padShown.value && real_time;
  return (
    <section class={`stage-room ${props.class ?? ""}`} tabIndex={-1}>
      {props.strip}
      {editor || (
        <>
          <AnyBoard key={variant} presenter={presenter} view={view} legend={!hasPad} steered />
          {isSolidShown(presenter) && <ViewTools presenter={presenter} view={view} />}
          {!real_time && (moves ?? <MoveButtons presenter={presenter} />)}
          {hasPad && (
            <div class="pad-row">
              <Pad presenter={presenter} isPractice />
            </div>
          )}
        </>
      )}
      {props.children}
    </section>
  );
}
