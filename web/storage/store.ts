// localStorage, which may be blocked or full. What it will not take is kept for this visit.
import { Signal } from "../signal";

const PREFIX = "tsubu.";

const unsaved = new Map<string, string>();

/** True once something could not be read or saved. */
export const storeFailed = new Signal(false);

export function readStored(key: string): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    storeFailed.set(true);
    return null;
  }
}

export function writeStored(key: string, value: string): void {
  try {
    localStorage.setItem(PREFIX + key, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
    storeFailed.set(true);
  }
}

/** Calls `changed` when another tab writes the key, until the returned function is called. */
export function watchStored(key: string, changed: () => void): () => void {
  const listener = (event: StorageEvent): void => {
    if (event.key === PREFIX + key) {
      changed();
    }
  };
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}
