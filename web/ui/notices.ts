// What the player needs to be told.
import { signal } from "@preact/signals";

export type Notice =
  | "no_storage"
  | "storage_full"
  | "newer"
  | "unreadable"
  | "read_failed"
  | "save_cut"
  | "caught_up"
  | "ended_elsewhere"
  | "forked"
  | "coach_failed"
  | "part_failed"
  | "reserved_key";

const told = new Set<Notice>();

export const notices = signal<Notice[]>([]);

// These are of one game. The rest are of the whole visit, and are told once.
const REPEATED: Notice[] = ["caught_up", "ended_elsewhere", "forked"];

export function notify(notice: Notice): void {
  const isNews = REPEATED.includes(notice) ? !notices.peek().includes(notice) : !told.has(notice);
  if (isNews) {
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
