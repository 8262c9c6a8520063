// What an address under #/practice opens: a lesson, a position, or a mode's opening.

import { Arena } from "../core/arena";
import { GAME_NAMES, type GameName, isGameName, type Variant } from "../core/catalogue";
import { catalogue } from "../core/core";
import { courseOf, type Lesson, lessons } from "../core/lessons";
import { Session } from "../core/session";
import { describeError, t } from "../i18n/text";
import { type Drill, drills, readDrill } from "../storage/drills";
import { isLessonDone } from "../storage/progress";
import { positionLink, requestFrom } from "../ui/route";
import { Practice } from "./practice";
import { Attempt } from "./retry";

// Browsers limit how often the address may be rewritten.
const ADDRESS_DELAY_MS = 300;

export function lessonLink(lesson: Lesson): string {
  return `#/practice?lesson=${lesson.id}`;
}

export function drillLink(drill: Drill): string {
  return `#/practice?game=${drill.game}&drill=${drill.id}`;
}

/** A mode's opening, either dealing on or open in the editor. */
export function freeBoardLink(
  game: GameName,
  { size, mode }: Variant,
  then: "deal" | "edit",
): string {
  return `#/practice?game=${game}${size ? `&size=${size}` : ""}&mode=${mode}&${then}`;
}

/** The first lesson of a course that is still to do. */
function nextLessonOf(game: GameName): Lesson | undefined {
  const course = courseOf(game);
  return course.find((lesson) => !isLessonDone(lesson.id)) ?? course[0];
}

// Without a name, the game is the first that has the mode and size asked for.
function gameOf(query: URLSearchParams): GameName {
  const name = query.get("game") ?? "";
  const fits = (variant: Variant): boolean =>
    (query.get("mode") ?? variant.mode) === variant.mode && (!query.has("size") || !!variant.size);
  const first = GAME_NAMES.find((game) => catalogue.games[game].variants.some(fits));
  return isGameName(name) ? name : (first ?? "stones");
}

function begin(text: string, query: URLSearchParams, lesson?: Lesson): Practice | string {
  const arena = Arena.open(text, query.get("seed") || undefined);
  if (!(arena instanceof Arena)) {
    return describeError(arena);
  }
  const practice = new Practice(arena, lesson);
  practice.setOptions({ dealing: query.has("deal") });
  return practice;
}

function beginDrill({ position }: Drill): Practice | string {
  const attempt = Attempt.open(position);
  return attempt instanceof Attempt ? attempt.practice : describeError(attempt);
}

function beginOpening(query: URLSearchParams): Practice | string {
  const session = Session.open(requestFrom(gameOf(query), query));
  if (!(session instanceof Session)) {
    return describeError(session);
  }
  const text = session.practiceText();
  session.free();
  return begin(text, query);
}

/** Keeps edits in the address, where a reload finds them, until the returned function is called. */
export function keepEditsInAddress(practice: Practice): () => void {
  const opened = location.hash;
  let shown = opened;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const rewrite = (link: string): void => {
    // Unless the player has just left for another address.
    if (location.hash === shown && link !== shown) {
      history.replaceState(null, "", link);
      shown = location.hash;
    }
  };
  const stop = practice.summary.subscribe(({ edited, moves }) => {
    if (moves === 0) {
      const link = edited ? positionLink(practice.arena.text()) : opened;
      clearTimeout(timer);
      timer = setTimeout(() => rewrite(link), ADDRESS_DELAY_MS);
    }
  });
  return () => {
    stop();
    clearTimeout(timer);
  };
}

/** The practice, or why there is none. */
export function openPractice(query: URLSearchParams): Practice | string {
  const position = query.get("position");
  const id = query.get("lesson");
  if (position) {
    return begin(position, query);
  }
  // A drill that has been solved is gone, and its address leads to the next. Drills come first.
  const isBare = String(query) === "";
  const drill =
    readDrill(query.get("drill") ?? "") ?? drills(isBare ? undefined : gameOf(query))[0];
  if (drill && (isBare || query.has("drill"))) {
    return beginDrill(drill);
  }
  if (!id && ["mode", "size", "seed"].some((name) => query.has(name))) {
    return beginOpening(query);
  }
  const lesson = id ? lessons().find((each) => each.id === id) : nextLessonOf(gameOf(query));
  return lesson ? begin(lesson.position, query, lesson) : t("error.no_lesson", { id: id ?? "" });
}
