// What the player needs to be told, once a visit each.
import { signal } from "@preact/signals";

export type Notice =
  | "no_storage"
  | "storage_full"
  | "newer"
  | "unreadable"
  | "save_cut"
  | "coach_failed"
  | "part_failed"
  | "reserved_key";

const told = new Set<Notice>();

export const notices = signal<Notice[]>([]);

export function notify(notice: Notice): void {
  if (!told.has(notice)) {
    told.add(notice);
    notices.value = [...notices.peek(), notice];
  }
}

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

export function notifyStorageFailure(error: unknown): void {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  notify(isFull ? "storage_full" : "no_storage");
}

/** Passes on the loading of a part of the page, and tells the player if it fails. */
export function reportingFailure<T>(loading: Promise<T>): Promise<T> {
  loading.catch(() => notify("part_failed"));
  return loading;
}
