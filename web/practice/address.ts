// What an address under #/practice opens: a lesson, a position, or a mode's opening.

import { GAME_NAMES, type GameName, isGameName, type Variant } from "../core/catalogue";
import { catalogue, core, type OrError, page, parse } from "../core/core";
import type { Drill } from "../core/profile";
import { describeError, t } from "../i18n/text";
import { positionLink, requestFrom } from "../ui/route";
import { Practice } from "./practice";

// Browsers limit how often the address may be rewritten.
const ADDRESS_DELAY_MS = 300;

export function lessonLink(id: string): string {
  return `#/practice?lesson=${id}`;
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

// Without a name, the game is the first that has the mode and size asked for.
function gameOf(query: URLSearchParams): GameName {
  const name = query.get("game") ?? "";
  const fits = (variant: Variant): boolean =>
    (query.get("mode") ?? variant.mode) === variant.mode && (!query.has("size") || !!variant.size);
  const first = GAME_NAMES.find((game) => catalogue.games[game].variants.some(fits));
  return isGameName(name) ? name : (first ?? "stones");
}

function open(reply: string | null, query: URLSearchParams): Practice | string {
  const practice = Practice.open(reply);
  if (!(practice instanceof Practice)) {
    return describeError(practice);
  }
  if (query.has("deal")) {
    practice.setOptions({ dealing: true });
  }
  return practice;
}

function openPosition(text: string, query: URLSearchParams): Practice | string {
  return open(
    core.exercise_position(page, text, query.get("seed") ?? "", performance.now()),
    query,
  );
}

function openMode(query: URLSearchParams): Practice | string {
  const { game, mode = "", size = "", seed = "", daily = "" } = requestFrom(gameOf(query), query);
  const opening = parse<OrError<{ text: string }>>(
    core.opening_text(page, game, mode, size, seed, daily),
  );
  return opening.error ? describeError(opening.error) : openPosition(opening.text, query);
}

function openLesson(id: string | null, query: URLSearchParams): Practice | string {
  const lesson = id ? core.lesson_named(id) : core.lesson_to_do(page, gameOf(query));
  const seed = query.get("seed") ?? "";
  return lesson < 0
    ? t("error.no_lesson", { id: id ?? "" })
    : open(core.exercise_lesson(page, lesson, seed, performance.now()), query);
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
      const link = edited ? positionLink(practice.text()) : opened;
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
    return openPosition(position, query);
  }
  const isBare = String(query) === "";
  if (isBare || query.has("drill")) {
    const game = isBare ? "" : gameOf(query);
    return open(
      core.exercise_drill(page, game, query.get("drill") ?? "", performance.now()),
      query,
    );
  }
  const namesMode = ["mode", "size", "seed"].some((name) => query.has(name));
  return !id && namesMode ? openMode(query) : openLesson(id, query);
}
