import type { HandlingSetting, Keyset } from "../core/catalogue";
import { core } from "../core/core";
import { handlingSetting } from "../storage/settings";
import type { Presenter } from "./presenter";

/** Keeps a board at the player's handling settings for as long as it is open. */
export function followHandling(
  presenter: Presenter,
  keyset: Keyset = presenter.session.game,
): void {
  const { game, info } = presenter.session;
  const follow = (
    whose: Keyset,
    all: HandlingSetting[],
    set: typeof core.board_set_handling,
  ): void => {
    for (const about of all) {
      const apply = (value: number): void => presenter.send(set, about.id, value);
      presenter.onClose(handlingSetting(whose, about).subscribe(apply));
    }
  };
  follow(keyset, info.handling, core.board_set_handling);
  follow(game, info.preferences, core.board_set_preference);
}
