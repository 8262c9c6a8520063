// The address after "#".
import type { GameName, Variant } from "../core/catalogue";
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
  return {
    game,
    mode: part("mode"),
    size: part("size"),
    seed: part("seed"),
    position: part("position"),
  };
}

export function linkTo(game: GameName, variant: Variant): string {
  return `#/${game}?${variant.size ? `size=${variant.size}&` : ""}mode=${variant.mode}`;
}
