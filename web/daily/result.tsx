// A day's result in a game, which the result card shows too.
import type { JSX } from "preact";
import type { GameName } from "../core/catalogue";
import { catalogue } from "../core/core";
import { dailyChallenge, streakOf } from "../core/replay";
import { formatBest, named, t } from "../i18n/text";
import { dailyDates, dailyKey, readRecord } from "../storage/bests";
import { CopyButton } from "../ui/copy-button";
import { variantName } from "../ui/modes";

export function describeDay(
  game: GameName,
  date: string,
): { mode: string; result: string; played: boolean } {
  const { variants } = catalogue.games[game];
  const variant = variants[dailyChallenge(game, Date.parse(date)).variant] ?? variants[0];
  const record = readRecord(dailyKey(game, date));
  return {
    mode: variantName(variant),
    result: formatBest(record, variant.race),
    played: record > 0,
  };
}

/** Nothing, until the day has a result. */
export function CopyDailyResult({
  game,
  date,
}: {
  game: GameName;
  date: string;
}): JSX.Element | null {
  const { mode, result, played } = describeDay(game, date);
  const streak = streakOf(dailyDates(game)).current;
  const line = t("daily.line", { game: named("game", game), mode, date, result, streak });
  return played ? <CopyButton label={t("daily.copy")} text={() => line} /> : null;
}
