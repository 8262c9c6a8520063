import type { GameName } from "./catalogue";
import { core, takeJson } from "./core";

export interface Lesson {
  id: string;
  game: GameName;
  title: string;
  text: string;
  hint: string;
  title_ja: string;
  text_ja: string;
  hint_ja: string;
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
