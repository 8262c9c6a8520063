// What every played table is connected to: the player's handling, and the speakers.
import { playCue } from "../audio/player";
import type { Session } from "../core/session";
import { handlingSetting } from "../storage/settings";
import type { Presenter } from "./presenter";

export function applyHandling(session: Session): void {
  for (const about of session.info.handling) {
    session.setHandling(about.id, handlingSetting(session.game, about).value);
  }
}

/** Keeps the presenter's session at the player's handling, until the returned functions are called. */
export function followHandling(presenter: Presenter): (() => void)[] {
  const { game, info } = presenter.session;
  return info.handling.map((about) =>
    handlingSetting(game, about).subscribe(() => presenter.act(applyHandling)),
  );
}

export function playCues(session: Session): void {
  for (let cue = session.takeCue(); cue; cue = session.takeCue()) {
    playCue(cue);
  }
}
