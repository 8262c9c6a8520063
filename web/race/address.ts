// A game's address names its ghost with `ghost`, which is "best" or else stands beside the `id`, `z`
// or `file` of a replay's address. `deal=same` gives the game the ghost's deal.
import type { Session } from "../core/session";
import { linkTo } from "../ui/route";

export function raceLink({ game, variant }: Session, replay?: URLSearchParams): string {
  return `${linkTo(game, variant)}&${replay ? `ghost&${replay}` : "ghost=best"}`;
}

export function withSameDeal(game: string, query: URLSearchParams, isSame: boolean): string {
  const changed = new URLSearchParams(query);
  changed.delete("deal");
  return `#/${game}?${changed}${isSame ? "&deal=same" : ""}`;
}
