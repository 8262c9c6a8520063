// Which lessons have been solved. Each has a key of its own, so two tabs never undo each other.
import { readStored, storedUnder, writeStored } from "./store";

const PREFIX = "lesson.";

export function isLessonDone(id: string): boolean {
  return readStored(PREFIX + id) !== null;
}

export function markLessonDone(id: string): void {
  writeStored(PREFIX + id, "done");
}

export function doneLessons(): string[] {
  return storedUnder(PREFIX);
}
