// The address after "#".

import { signal } from "@preact/signals";
import type { GameName, Variant } from "../core/catalogue";
import { dailyChallenge, type GameInProgress } from "../core/profile";
import type { Request } from "../core/session";

export interface Route {
  page: string;
  query: URLSearchParams;
}

/** Screens may rewrite the address unannounced, so each visit counts, even one to the same hash. */
export const address = signal({ hash: location.hash, visit: 0 });
addEventListener("hashchange", () => {
  address.value = { hash: location.hash, visit: address.value.visit + 1 };
});

// What chat and mail leave on the end of an address, with 、。」』！），？ as a browser escapes them.
const PUNCTUATION = /(?:[.,:;!)\]"'*`]|%22|%60|%E3%80%8[12DF]|%EF%BC%(?:8[19C]|9F))+$/i;

function withoutPunctuation(hash: string): string {
  const bare = hash.replace(PUNCTUATION, "");
  const dots = /^\.*/.exec(hash.slice(bare.length))?.[0] ?? "";
  // In a position, dots are empty cells, unless one stands alone after the last row.
  const isFullStop = dots === "." && /%0A$/i.test(bare);
  return /position=[^&]*$/.test(bare) && !isFullStop ? bare + dots : bare;
}

export function parseRoute(hash: string): Route {
  const [, page = "", query = ""] =
    /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(withoutPunctuation(hash)) ?? [];
  return { page, query: new URLSearchParams(query) };
}

export function requestFrom(game: GameName, query: URLSearchParams): Request {
  const part = (name: string): string | undefined => query.get(name) || undefined;
  const day = Date.parse(part("daily") ?? "");
  if (!Number.isNaN(day)) {
    return { game, daily: dailyChallenge(game, day).date };
  }
  return {
    game,
    mode: part("mode"),
    size: part("size"),
    seed: part("seed"),
    position: part("position"),
  };
}

/** The address that asks for the same again. */
export function linkFor({ game, daily, size, mode, seed, position }: Request): string {
  const parts = Object.entries(daily ? { daily } : { size, mode, seed, position });
  const given = parts.flatMap(([name, value]) =>
    value ? `${name}=${encodeURIComponent(value)}` : [],
  );
  return `#/${game}?${given.join("&")}`;
}

/** The address of one game in progress, among all that a request could take up. */
export function continueLink({ request, id, match }: GameInProgress): string {
  return `${match ? `#/versus?game=${request.game}` : linkFor(request)}&save=${id}`;
}

export function linkTo(game: GameName, variant: Variant): string {
  return linkFor({ game, size: variant.size ?? undefined, mode: variant.mode });
}

/** The address at which the coach plays a mode. */
export function watchLink(game: GameName, variant: Variant): string {
  return `${linkTo(game, variant)}&watch`;
}

export const ENDLESS_LINK = "#/practice?game=stones&mode=classic&endless";

export function positionLink(text: string, page = "practice"): string {
  return `#/${page}?position=${encodeURIComponent(text)}`;
}
