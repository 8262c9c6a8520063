import type { GameName } from "./catalogue";
import { core, takeJson } from "./core";

export interface Lesson {
  id: string;
  game: GameName;
  position: string;
}

let all: Lesson[] | undefined;

/** Every lesson, each game's in the order of its course. */
export function lessons(): Lesson[] {
  all ??= takeJson<Lesson[]>(core.lessons());
  return all;
}

export function courseOf(game: GameName): Lesson[] {
  return lessons().filter((lesson) => lesson.game === game);
}
