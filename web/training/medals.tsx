// A daily challenge's medals: the scores that they take, and those that are won.
import type { JSX } from "preact";
import type { GameName } from "../core/catalogue";
import { news } from "../core/core";
import { formatNumber, named, t } from "../i18n/text";
import { stepLink } from "./links";
import { medalsOf, todaysPlan } from "./standing";

const MEDALS = ["bronze", "silver", "gold"];

export function MedalRow({ game, date }: { game: GameName; date: string }): JSX.Element {
  void news.value; // The computer players set them in the background.
  const { scores, won } = medalsOf(game, date);
  return (
    <ul class="medals" aria-label={t("medals")}>
      {MEDALS.map((medal, index) => (
        <li key={medal} class={index < won ? `${medal} won` : medal}>
          <span>{named("medal", medal)}</span>
          {scores[index] === undefined ? "…" : formatNumber(scores[index])}
          {index < won && <span class="unseen">{t("medal.won")}</span>}
        </li>
      ))}
    </ul>
  );
}

/** For a result card. The challenge is the last step of the day's plan. */
export function DayReward({ game, date }: { game: GameName; date: string }): JSX.Element {
  const plan = todaysPlan(game);
  const isUnderWay = plan.steps.some(({ name, done }) => name !== "daily" && done > 0);
  return (
    <>
      <MedalRow game={game} date={date} />
      {plan.next === null && <p class="record">{t("today.done")}</p>}
      {plan.next !== null && isUnderWay && (
        <a class="record" href={stepLink(plan, plan.next)}>{`${t("today.onward")} ›`}</a>
      )}
    </>
  );
}
