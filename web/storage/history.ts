// The IndexedDB database of past games. The core cannot wait, so it reads what has been loaded for
// it, and its writes go out afterwards. What the database will not take is kept for this visit,
// and goes out with the next write.
import { createStore, promisifyRequest, type UseStore } from "idb-keyval";
import { core, page, runCommands } from "../core/core";
import { notifyStorageFailure } from "../ui/notices";
import { isStoreNewer } from "./store";

const ROW = "game:";
const REPLAY = "replay:";

/** Null stands for a key that has been removed. */
type Values = Map<string, unknown>;

const unsaved: Values = new Map();
let lent: Values = new Map();
let isLoaded = true;
let writing = Promise.resolve();
let isFlushDue = false;
let database: UseStore | undefined;

const useDatabase: UseStore = (mode, action) => {
  database ??= createStore("tsubu", "history");
  return database(mode, action);
};

function under(prefix: string): IDBKeyRange {
  return IDBKeyRange.bound(prefix, `${prefix}\uffff`);
}

async function read(store: IDBObjectStore, prefix: string): Promise<[string, unknown][]> {
  const range = under(prefix);
  // A row says what its key is, which spares asking for thousands of them.
  const keys = prefix === ROW ? undefined : promisifyRequest(store.getAllKeys(range));
  const values = await promisifyRequest<{ id?: string }[]>(store.getAll(range));
  const known = await keys;
  return values.map((value, index) => [String(known?.[index] ?? ROW + value?.id), value]);
}

/** Makes a call of the core with the keys that start with any of `prefixes` at hand. */
async function withLoaded<T>(prefixes: string[], call: () => T): Promise<T> {
  await writing;
  // A write that ends meanwhile takes its values out of `unsaved`, and the load may miss them.
  const pending = [...unsaved];
  let stored: [string, unknown][][] | undefined;
  try {
    stored = await useDatabase("readonly", (store) =>
      Promise.all(prefixes.map((prefix) => read(store, prefix))),
    );
  } catch (error) {
    notifyStorageFailure(error);
  }
  isLoaded = stored !== undefined;
  lent = new Map([...(stored ?? []).flat(), ...pending, ...unsaved]);
  try {
    return call();
  } finally {
    lent = new Map();
    runCommands();
  }
}

/** Makes a call of the core that reads the rows of past games, and perhaps one's replay. */
export function withRows<T>(call: () => T, replayId?: string): Promise<T> {
  return withLoaded(replayId ? [ROW, REPLAY + replayId] : [ROW], call);
}

/** Likewise for one that reads any of their replays. */
export function withReplays<T>(call: () => T): Promise<T> {
  return withLoaded([ROW, REPLAY], call);
}

export function pastReplay(id: string): Promise<string | null> {
  return withLoaded([REPLAY + id], () => readHistory(REPLAY + id));
}

/** 0 if they cannot be counted. */
export async function countPastGames(): Promise<number> {
  try {
    return await useDatabase("readonly", (store) => promisifyRequest(store.count(under(ROW))));
  } catch {
    return 0;
  }
}

export function readHistory(key: string): string | null {
  const value = lent.get(key);
  return typeof value === "string" ? value : null;
}

export function historyRows(): unknown[] {
  return [...lent].flatMap(([key, row]) => (key.startsWith(ROW) && row !== null ? [row] : []));
}

export function isHistoryLoaded(): boolean {
  return isLoaded;
}

async function write(changes: [string, unknown][]): Promise<boolean> {
  try {
    await useDatabase("readwrite", (store) => {
      for (const [key, value] of changes) {
        if (value === null) {
          store.delete(key);
        } else {
          store.put(value, key);
        }
      }
      return promisifyRequest(store.transaction);
    });
  } catch (error) {
    notifyStorageFailure(error);
    return false;
  }
  for (const [key, value] of changes) {
    if (unsaved.get(key) === value) {
      unsaved.delete(key);
    }
  }
  return true;
}

async function flush(): Promise<void> {
  isFlushDue = false;
  if (isStoreNewer()) {
    return;
  }
  const removals = [...unsaved].filter(([, value]) => value === null);
  // Removals must not fail with the rest: they may be what makes room for it.
  if (!(await write([...unsaved])) && removals.length > 0 && (await write(removals))) {
    await write([...unsaved]);
  }
  // A change that has been made meanwhile has a flush of its own to come.
  if (unsaved.size === 0) {
    core.page_history_written(page);
    runCommands();
  }
}

function change(key: string, value: unknown): void {
  unsaved.set(key, value);
  lent.set(key, value);
  if (!isFlushDue) {
    isFlushDue = true;
    writing = writing.then(flush);
  }
}

export function addPastGame(rowKey: string, row: string, replayKey: string, replay: string): void {
  change(rowKey, JSON.parse(row));
  change(replayKey, replay);
}

export function removeFromHistory(key: string): void {
  change(key, null);
}

/** Whether all that the core has written so far is stored. */
export async function historyIsStored(): Promise<boolean> {
  await writing;
  return unsaved.size === 0;
}
