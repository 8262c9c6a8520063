import type { HandlingSetting } from "../core/catalogue";
import { core } from "../core/core";
import { handlingSetting } from "../storage/settings";
import type { Presenter } from "./presenter";

/** Keeps a board at the player's handling settings for as long as it is open. */
export function followHandling(presenter: Presenter): void {
  const { game, info } = presenter.session;
  const follow = (all: HandlingSetting[], set: typeof core.board_set_handling): void => {
    for (const about of all) {
      const apply = (value: number): void => presenter.send(set, about.id, value);
      presenter.onClose(handlingSetting(game, about).subscribe(apply));
    }
  };
  follow(info.handling, core.board_set_handling);
  follow(info.preferences, core.board_set_preference);
}
