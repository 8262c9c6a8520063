// What an address under #/practice opens: a lesson, a position, a study, or a mode's opening.

import { effect } from "@preact/signals";
import { GAME_NAMES, type GameName, isGameName, type Variant } from "../core/catalogue";
import { catalogue, core, type OrError, page, parse } from "../core/core";
import type { Drill } from "../core/profile";
import { describeError, t } from "../i18n/text";
import { positionLink, requestFrom } from "../ui/route";
import { keepDraft } from "./draft";
import { Practice } from "./practice";

// Browsers limit how often the address may be rewritten.
const ADDRESS_DELAY_MS = 300;
const NO_LESSON = -1;

export function lessonLink(id: string): string {
  return `#/practice?lesson=${id}`;
}

export function studyLink(id: string): string {
  return `#/practice?study=${id}`;
}

export function drillLink(drill: Drill): string {
  return `#/practice?game=${drill.game}&drill=${drill.id}`;
}

/** A mode's opening, dealing on. */
export function freeBoardLink(game: GameName, { size, mode }: Variant): string {
  return `#/practice?game=${game}${size ? `&size=${size}` : ""}&mode=${mode}&deal`;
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

/** Anything that may be pasted. */
export function openPasted(bytes: Uint8Array, query: URLSearchParams): Practice | string {
  const seed = query.get("seed") ?? "";
  return open(core.exercise_pasted(page, bytes, seed, NO_LESSON, performance.now()), query);
}

function openPosition(text: string, query: URLSearchParams): Practice | string {
  return openPasted(new TextEncoder().encode(text), query);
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

/** Keeps the address true of the board, and the board safe from a reload, until told to stop. */
export function keepInAddress(practice: Practice): () => void {
  const opened = location.hash;
  let shown = opened;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const rewrite = (link: string): void => {
    // Unless the player has just left for another address.
    if (location.hash === shown && link !== shown) {
      history.replaceState(history.state, "", link);
      shown = location.hash;
    }
  };
  const stopFollowing = effect(() => {
    const { edited, moves } = practice.summary.value;
    const { kept_as, has_pages } = practice.study.summary.value;
    if (kept_as !== null) {
      clearTimeout(timer);
      rewrite(studyLink(kept_as));
    } else if (moves === 0 && !has_pages) {
      const isOwn = edited && !practice.progress.peek().is_endless;
      const link = isOwn ? positionLink(practice.text("link")) : opened;
      clearTimeout(timer);
      timer = setTimeout(() => rewrite(link), ADDRESS_DELAY_MS);
    }
  });
  const stopDrafting = keepDraft(practice, () => shown);
  return () => {
    stopFollowing();
    stopDrafting();
    clearTimeout(timer);
  };
}

/** Whether the address names something that takes time to read: see openPasted(). */
export function namesFile(query: URLSearchParams): boolean {
  return ["z", "file", "id"].some((name) => query.has(name));
}

/** The practice, or why there is none. */
export function openPractice(query: URLSearchParams): Practice | string {
  const position = query.get("position");
  const id = query.get("lesson");
  if (position) {
    return openPosition(position, query);
  }
  if (query.has("study")) {
    return open(core.exercise_kept(page, query.get("study") ?? "", performance.now()), query);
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
