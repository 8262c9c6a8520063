// Who played a match online. A row of the history has only its score, so this reads its file.
import { useLayoutEffect, useState } from "preact/hooks";
import { SIDES } from "../core/catalogue";
import { core, parse } from "../core/core";
import { pastReplay } from "../storage/history";
import { type Players, playerName } from "../versus/players";
import type { PastGame } from "./past-games";

/** In the order of the score. Undefined for any other game, and until they have been read. */
export function useNames({ id, game, match }: PastGame): string | undefined {
  const [players, setPlayers] = useState<Players>();
  useLayoutEffect(() => {
    if (match?.online) {
      void pastReplay(id).then((file) =>
        setPlayers(parse<{ players?: Players }>(core.replay_players(file ?? "")).players),
      );
    }
  }, [id]);
  return players && SIDES.map((side) => playerName(game, players, side)).join(" – ");
}
