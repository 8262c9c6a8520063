// A game's address names its ghost with `ghost`, which is "best" or else stands beside the `id`, `z`
// or `file` of a replay's address. `deal=same` gives the game the ghost's deal.
import type { Session } from "../core/session";
import { linkTo } from "../ui/route";

/** A race is a new game, unless the ghost is to join the one in play. */
export function raceLink(
  { game, variant }: Session,
  isNew: boolean,
  replay?: URLSearchParams,
): string {
  const ghost = replay ? `ghost&${replay}` : "ghost=best";
  return `${linkTo(game, variant)}${isNew ? "&new" : ""}&${ghost}`;
}

export function withSameDeal(game: string, query: URLSearchParams, isSame: boolean): string {
  const changed = new URLSearchParams(query);
  changed.delete("deal");
  return `#/${game}?${changed}${isSame ? "&deal=same" : ""}`;
}
