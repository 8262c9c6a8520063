// Everything that a player has, to and from one file. The core writes and checks the file.

import type { Pointer } from "../core/binding";
import { GAME_NAMES } from "../core/catalogue";
import {
  catalogue,
  core,
  readJson,
  readString,
  takeJson,
  withBytes,
  withStrings,
} from "../core/core";
import {
  betterRecord,
  isRefusal,
  type Refusal,
  type Result,
  replayOf,
  type VariantName,
} from "../core/replay";
import { notify } from "../ui/notices";
import { bestKey, dailyDates, dailyKey, improveRecord, readBest, readRecord } from "./bests";
import { drills, keepDrill } from "./drills";
import { pastGame, pastGames, pastReplay, remember } from "./history";
import { doneLessons, markLessonDone } from "./progress";
import { Save } from "./saves";
import { adoptSetting, storedSettings } from "./settings";

export const MAX_EXPORT_BYTES = 64 * 2 ** 20;

export interface Contents {
  bests: (VariantName & { value: number })[];
  settings: { name: string; value: string }[];
  lessons: string[];
  dailies: (VariantName & { date: string; value: number })[];
  history: (Result & { played_at: number; date: string | null; replay: string })[];
  drills: { missed_at: number; position: string }[];
}

type Played = [playedAt: number, date: string | null | undefined, replay: string];

// Games in progress go too, as replays of what has been played so far.
async function everyReplay(): Promise<Played[]> {
  const played: Played[] = [];
  for (const { id, playedAt, date } of await pastGames()) {
    played.push([playedAt, date, (await pastReplay(id)) ?? ""]);
  }
  for (const save of Save.all().filter(({ head }) => head.moves > 0)) {
    const session = save.peek()?.session;
    if (session) {
      played.push([save.head.updated, save.head.request.daily, replayOf(session)]);
      session.free();
    }
  }
  return played;
}

export async function exportEverything(): Promise<string> {
  const played = await everyReplay();
  const file = core.export_new();
  const add = (strings: string[], call: (...pointers: Pointer[]) => Pointer): void => {
    if (isRefusal(readJson<object>(withStrings(strings, call)))) {
      notify("unreadable");
    }
  };
  for (const game of GAME_NAMES) {
    for (const variant of catalogue.games[game].variants.filter((each) => readBest(game, each))) {
      add([game, variant.size ?? "", variant.mode], (name, size, mode) =>
        core.export_add_best(file, name, size, mode, readBest(game, variant)),
      );
    }
    for (const date of dailyDates(game)) {
      const value = readRecord(dailyKey(game, date));
      add([game, date], (name, day) => core.export_add_daily(file, name, day, value));
    }
  }
  for (const setting of storedSettings()) {
    add(setting, (name, value) => core.export_add_setting(file, name, value));
  }
  for (const id of doneLessons()) {
    add([id], (name) => core.export_add_lesson(file, name));
  }
  for (const { missedAt, position } of drills()) {
    add([position], (text) => core.export_add_drill(file, missedAt, text));
  }
  for (const [playedAt, date, replay] of played) {
    add([date ?? "", replay], (day, text) => core.export_add_history(file, playedAt, day, text));
  }
  const pointer = core.export_finish(file);
  const text = readString(pointer);
  core.release(pointer);
  return text;
}

/** Merges a file into what is here. A refused file changes nothing. */
export async function importEverything(bytes: Uint8Array): Promise<Contents | Refusal> {
  const contents = takeJson<Contents | Refusal>(withBytes(bytes, core.import_read));
  if (isRefusal(contents)) {
    return contents;
  }
  for (const best of contents.bests) {
    improveRecord(bestKey(best.game, best), (stored) => betterRecord(best, stored, best.value));
  }
  for (const day of contents.dailies) {
    improveRecord(dailyKey(day.game, day.date), (stored) => betterRecord(day, stored, day.value));
  }
  for (const { name, value } of contents.settings) {
    adoptSetting(name, value);
  }
  for (const id of contents.lessons) {
    markLessonDone(id);
  }
  for (const { position, missed_at } of contents.drills) {
    keepDrill(position, missed_at);
  }
  await remember(
    contents.history.map((game) => [pastGame(game, game.played_at, game.date), game.replay]),
  );
  return contents;
}
