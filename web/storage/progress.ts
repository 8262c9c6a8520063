// Which lessons have been solved. Each has a key of its own, so two tabs never undo each other.
import { readStored, writeStored } from "./store";

export function isLessonDone(id: string): boolean {
  return readStored(`lesson.${id}`) !== null;
}

export function markLessonDone(id: string): void {
  writeStored(`lesson.${id}`, "done");
}
