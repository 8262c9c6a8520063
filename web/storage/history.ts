// Past games and their replays, in IndexedDB. What that will not take is kept for this visit.
import { createStore, delMany, getMany, keys, setMany, type UseStore } from "idb-keyval";
import { isGameName } from "../core/catalogue";
import { catalogue } from "../core/core";
import { gamesThatAre } from "../core/keeping";
import type { Result } from "../core/replay";
import { notify, notifyStorageFailure } from "../ui/notices";
import { isStoreNewer, STORE_VERSION } from "./store";

export interface PastGame extends Result {
  version: number;
  id: string;
  playedAt: number;
  /** The daily challenge that it was, if any. */
  date: string | null;
}

const GAME = "game:";
const REPLAY = "replay:";

const unsaved = new Map<string, unknown>();
let database: UseStore | undefined;

async function attempt<T>(action: (store: UseStore) => Promise<T>): Promise<T | undefined> {
  try {
    database ??= createStore("tsubu", "history");
    return await action(database);
  } catch (error) {
    notifyStorageFailure(error);
    return undefined;
  }
}

async function read(wanted: string[]): Promise<unknown[]> {
  // Looked at first, since a write that ends meanwhile takes its values out of the map.
  const pending = wanted.map((key) => unsaved.get(key));
  const stored = await attempt((store) => getMany<unknown>(wanted, store));
  return pending.map((value, index) => value ?? stored?.[index]);
}

function isPastGame(value: unknown): value is PastGame {
  const game = value as Partial<PastGame> | undefined;
  const numbers = [game?.playedAt, game?.score, game?.moves, game?.time, game?.record];
  const isKnown =
    game?.version === STORE_VERSION &&
    typeof game.id === "string" &&
    numbers.every(Number.isFinite) &&
    isGameName(game.game ?? "") &&
    catalogue.games[game.game ?? "cube"].variants[game.variant ?? -1] !== undefined;
  if (!isKnown && value !== undefined) {
    notify(Number(game?.version) > STORE_VERSION ? "newer" : "unreadable");
  }
  return isKnown;
}

/** The latest first. */
export async function pastGames(): Promise<PastGame[]> {
  const pending = [...unsaved.keys()];
  const all = new Set([...pending, ...((await attempt(keys)) ?? []).map(String)]);
  const games = await read([...all].filter((key) => key.startsWith(GAME)));
  return games.filter(isPastGame).sort((a, b) => b.playedAt - a.playedAt);
}

export async function pastReplay(id: string): Promise<string | undefined> {
  const [replay] = await read([REPLAY + id]);
  return typeof replay === "string" ? replay : undefined;
}

async function forgetOldGames(): Promise<void> {
  const old = gamesThatAre("forgotten", await pastGames());
  const forgotten = old.flatMap(({ id }) => [GAME + id, REPLAY + id]);
  await attempt((store) => delMany(forgotten, store));
}

/** The same game always gets the same id, so remembering or importing it twice keeps it once. */
export function pastGame(result: Result, playedAt: number, date: string | null): PastGame {
  const { game, size, mode, variant, score, moves, time, over, ranked, record } = result;
  const id = [playedAt, game, variant, moves, score].join("-");
  const facts = { game, size, mode, variant, score, moves, time, over, ranked, record };
  return { version: STORE_VERSION, id, playedAt, date, ...facts };
}

/** Stores all of them or none. Resolves to whether they will outlast this visit. */
export async function remember(games: [PastGame, replay: string][]): Promise<boolean> {
  const entries = games.flatMap(([game, replay]): [string, unknown][] => [
    [GAME + game.id, game],
    [REPLAY + game.id, replay],
  ]);
  for (const [key, value] of entries) {
    unsaved.set(key, value);
  }
  if (isStoreNewer() || !(await attempt((store) => setMany(entries, store).then(() => true)))) {
    return false;
  }
  for (const [key] of entries) {
    unsaved.delete(key);
  }
  void forgetOldGames();
  return true;
}
