// What every played table is connected to: the player's handling, and the speakers.
import { playCue } from "../audio/player";
import type { Table } from "../core/table";
import { handlingSetting } from "../storage/settings";
import type { Show } from "./presenter";

export function applyHandling(table: Table): void {
  for (const about of table.info.handling) {
    table.setHandling(about.id, handlingSetting(table.game, about).value);
  }
}

/** Keeps the show's table at the player's handling, until the returned functions are called. */
export function followHandling(show: Show): (() => void)[] {
  const { game, info } = show.table;
  return info.handling.map((about) =>
    handlingSetting(game, about).watch(() => show.act(applyHandling)),
  );
}

export function playCues(table: Table): void {
  for (let cue = table.takeCue(); cue; cue = table.takeCue()) {
    playCue(cue);
  }
}
