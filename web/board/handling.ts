import { core } from "../core/core";
import { handlingSetting } from "../storage/settings";
import type { Presenter } from "./presenter";

/** Keeps a board at the player's handling settings for as long as it is open. */
export function followHandling(presenter: Presenter): void {
  const { game, info } = presenter.session;
  for (const about of info.handling) {
    const apply = (value: number): void => presenter.send(core.board_set_handling, about.id, value);
    presenter.onClose(handlingSetting(game, about).subscribe(apply));
  }
}
