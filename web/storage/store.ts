// localStorage, which may be blocked, full, or a newer version's. What it will not take is kept
// for this visit. docs/saves.md lists the keys.
import { notify, notifyStorageFailure } from "../ui/notices";

const PREFIX = "tsubu.";

const STORE_VERSION = 1;

// Null stands for a key that has been removed.
const unsaved = new Map<string, string | null>();
// Those of its keys whose stored values must not be overwritten.
const overUnreadable = new Set<string>();

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    notifyStorageFailure(error);
    return undefined;
  }
}

export function readStored(key: string): string | null {
  const changed = unsaved.get(key);
  return changed !== undefined
    ? changed
    : (attempt(() => localStorage.getItem(PREFIX + key)) ?? null);
}

/** Whether a newer version has been here. Then nothing that is stored may be changed. */
export function isStoreNewer(): boolean {
  const isNewer = Number(readStored("version")) > STORE_VERSION;
  if (isNewer) {
    notify("newer");
  }
  return isNewer;
}

/** Null removes the key. Returns whether it could; if not, nothing has changed. */
export function tryWriteStored(key: string, value: string | null): boolean {
  const write = (): boolean => {
    if (value === null) {
      localStorage.removeItem(PREFIX + key);
      return true;
    }
    if (readStored("version") === null) {
      localStorage.setItem(`${PREFIX}version`, String(STORE_VERSION));
    }
    localStorage.setItem(PREFIX + key, value);
    return true;
  };
  return !isStoreNewer() && attempt(write) === true;
}

/** Likewise, but a change that will not outlast this visit still holds until then. */
export function writeStored(key: string, value: string | null): boolean {
  const isSaved = tryWriteStored(key, value);
  if (!isSaved) {
    unsaved.set(key, value);
    return false;
  }
  unsaved.delete(key);
  retryUnsaved();
  return true;
}

/** Stores the changes that failed before, as far as there is room now. */
export function retryUnsaved(): void {
  for (const [key, value] of unsaved) {
    if (!overUnreadable.has(key) && tryWriteStored(key, value)) {
      unsaved.delete(key);
    }
  }
}

/** Copies a value that cannot be read out of harm's way. False if there was no room for that. */
function keepAside(key: string): boolean {
  const value = readStored(key);
  return value === null || writeStored(`kept.${Date.now()}.${key}`, value);
}

/** Like writeStored, for a key whose present value cannot be read and must not be lost. */
export function writeOverUnreadable(key: string, value: string): void {
  if (keepAside(key)) {
    writeStored(key, value);
  } else {
    unsaved.set(key, value);
    overUnreadable.add(key);
  }
}

/** What follows `prefix` in each key that starts with it. */
export function storedUnder(prefix: string): string[] {
  const saved = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) =>
    key.startsWith(PREFIX),
  );
  const keys = new Set([...saved.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
  const present = [...keys].filter((key) => key.startsWith(prefix) && unsaved.get(key) !== null);
  return present.map((key) => key.slice(prefix.length));
}

/** Calls `changed` when another tab writes a key that starts with `prefix`, until the returned function is called. */
export function watchStored(prefix: string, changed: () => void): () => void {
  const listener = (event: StorageEvent): void => {
    if (event.key?.startsWith(PREFIX + prefix)) {
      changed();
    }
  };
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}

/** Calls `changed` when another tab has written anything, as soon as this one is in sight. */
export function watchOtherTabs(changed: () => void): () => void {
  const listening = new AbortController();
  const listener = (): void => {
    if (!document.hidden) {
      changed();
    }
  };
  addEventListener("storage", listener, { signal: listening.signal });
  document.addEventListener("visibilitychange", listener, { signal: listening.signal });
  return () => listening.abort();
}

/** Asks the browser never to evict what is stored. Only a secure context can. */
export function keepStorage(): void {
  void navigator.storage?.persist();
}
