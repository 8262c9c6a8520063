// The IndexedDB database of past games. The core cannot wait, so it reads what has been loaded for
// it, and its writes go out afterwards. What the database will not take is kept for this visit.
import { createStore, delMany, getMany, keys, setMany, type UseStore } from "idb-keyval";
import { core, page, runCommands } from "../core/core";
import { notifyStorageFailure } from "../ui/notices";
import { isStoreNewer } from "./store";

const ROW = "game:";
const REPLAY = "replay:";

const unsaved = new Map<string, unknown>();
let loaded = new Map<string, unknown>();
let removed: string[] = [];
let writing = Promise.resolve();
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

async function load(isWanted: (key: string) => boolean): Promise<Map<string, unknown>> {
  const wanted = ((await attempt(keys)) ?? []).map(String).filter(isWanted);
  const values = await attempt((store) => getMany<unknown>(wanted, store));
  return new Map(wanted.map((key, index) => [key, values?.[index]]));
}

function lend<T>(values: Map<string, unknown>, call: () => T): T {
  loaded = values;
  try {
    return call();
  } finally {
    loaded = new Map();
  }
}

async function withLoaded<T>(isWanted: (key: string) => boolean, call: () => T): Promise<T> {
  await writing;
  // A write that ends meanwhile takes its values out of `unsaved`, and the load may miss them.
  const pending = [...unsaved];
  return lend(new Map([...(await load(isWanted)), ...pending]), call);
}

const isRow = (key: string): boolean => key.startsWith(ROW);

/** Makes a call of the core that reads the rows of past games. */
export function withRows<T>(call: () => T): Promise<T> {
  return withLoaded(isRow, call);
}

/** Likewise for one that reads their replays too. */
export function withReplays<T>(call: () => T): Promise<T> {
  return withLoaded(() => true, call);
}

export function pastReplay(id: string): Promise<string | null> {
  const key = REPLAY + id;
  return withLoaded(
    (other) => other === key,
    () => readHistory(key),
  );
}

export function readHistory(key: string): string | null {
  const value = unsaved.get(key) ?? loaded.get(key);
  return typeof value === "string" ? value : (JSON.stringify(value) ?? null);
}

export function historyKeys(prefix: string): string[] {
  const all = [...new Set([...loaded.keys(), ...unsaved.keys()])];
  return all.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
}

export function removeFromHistory(key: string): void {
  removed.push(key);
}

async function flush(): Promise<void> {
  const entries = [...unsaved];
  if (entries.length === 0) {
    return;
  }
  const store = (database: UseStore): Promise<boolean> =>
    setMany(entries, database).then(() => true);
  if (isStoreNewer() || !(await attempt(store))) {
    core.page_history_written(page, false);
    return;
  }
  for (const [key] of entries) {
    unsaved.delete(key);
  }
  const rows = await load(isRow);
  // A game that has been added meanwhile has a flush of its own to come.
  if (unsaved.size === 0) {
    lend(rows, () => core.page_history_written(page, true));
    runCommands();
    const forgotten = removed;
    removed = [];
    await attempt((database) => delMany(forgotten, database));
  }
}

export function addPastGame(rowKey: string, row: string, replayKey: string, replay: string): void {
  unsaved.set(rowKey, JSON.parse(row));
  unsaved.set(replayKey, replay);
  writing = writing.then(flush);
}
