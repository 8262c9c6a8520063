// A day's result in a game, which the result card shows too.
import type { JSX } from "preact";
import type { GameName } from "../core/catalogue";
import { catalogue } from "../core/core";
import { dailyChallenge } from "../core/profile";
import { formatBest, named, t } from "../i18n/text";
import { CopyButton } from "../ui/copy-button";
import { later } from "../ui/later";
import { variantName } from "../ui/modes";

const DayReward = later(
  async () => (await import(/* webpackChunkName: "medals" */ "../training/medals")).DayReward,
);

export function describeDay(
  game: GameName,
  date: string,
): { mode: string; result: string; played: boolean; streak: number; longest: number } {
  const { variants } = catalogue.games[game];
  const day = dailyChallenge(game, Date.parse(date));
  const variant = variants[day.variant] ?? variants[0];
  return {
    ...day,
    mode: variantName(variant),
    result: formatBest(day.result, variant.race),
    played: day.result > 0,
  };
}

/** The result that "Copy the result" gives, which may be another try's. */
export function DayBest({ game, date }: { game: GameName; date: string }): JSX.Element | null {
  const { result, played } = describeDay(game, date);
  return played ? (
    <>
      <p class="about">{t("daily.best", { result })}</p>
      <DayReward game={game} date={date} />
    </>
  ) : null;
}

/** Nothing, until the day has a result. */
export function CopyDailyResult({
  game,
  date,
}: {
  game: GameName;
  date: string;
}): JSX.Element | null {
  const { mode, result, played, streak } = describeDay(game, date);
  const line = t("daily.line", { game: named("game", game), mode, date, result, streak });
  return played ? <CopyButton label={t("daily.copy")} text={() => line} /> : null;
}
