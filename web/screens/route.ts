// The address after "#".
import type { GameName, Variant } from "../core/catalogue";
import { dailyChallenge } from "../core/replay";
import type { Request } from "../core/table";
import { Signal } from "../signal";

export interface Route {
  page: string;
  query: URLSearchParams;
}

export const address = new Signal(location.hash);
addEventListener("hashchange", () => address.set(location.hash));

export function parseRoute(hash: string): Route {
  const [, page = "", query = ""] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
  return { page, query: new URLSearchParams(query) };
}

export function requestFrom(game: GameName, query: URLSearchParams): Request {
  const part = (name: string): string | undefined => query.get(name) || undefined;
  const day = Date.parse(part("daily") ?? "");
  if (!Number.isNaN(day)) {
    const { mode, size, seed, date } = dailyChallenge(game, day);
    return { game, mode, size: size ?? undefined, seed, daily: date };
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

export function linkTo(game: GameName, variant: Variant): string {
  return linkFor({ game, size: variant.size ?? undefined, mode: variant.mode });
}
