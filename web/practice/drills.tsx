// The player's own drills: mistakes that were missed on a second try.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { GameName } from "../core/catalogue";
import { drillAfter, drills } from "../core/profile";
import { formatDate, t } from "../i18n/text";
import { nextStepLink } from "../training/links";
import { todaysPlan } from "../training/standing";
import { usePaging } from "../ui/paging";
import { drillLink } from "./address";
import type { Practice } from "./practice";
import type { Onward } from "./retry-strip";

const PAGE = 5;

/** On to the next drill of the game, or after the last, to its lessons or the plan's next step. */
export function afterDrill(game: GameName, id: string, isPlanned: boolean): Onward {
  const next = drillAfter(game, id);
  if (isPlanned) {
    const link = (): string =>
      next && todaysPlan(game).next === "drills" ? `${drillLink(next)}&today` : nextStepLink(game);
    return { label: t("today.onward"), go: () => location.assign(link()) };
  }
  return next
    ? { label: t("retry.next"), go: () => location.assign(drillLink(next)) }
    : { label: t("go_to_lessons"), go: () => location.assign(`#/practice?game=${game}`) };
}

export function DrillList({ practice }: { practice: Practice }): JSX.Element | null {
  const { retry } = practice.progress.value;
  const paging = usePaging(PAGE);
  // Listing reads every drill, and only a try at one changes them.
  const all = useMemo(() => drills(practice.session.game), [practice, JSON.stringify(retry)]);
  if (all.length === 0) {
    return null;
  }
  return (
    <nav class="course" aria-label={t("drills")}>
      <h3>
        {t("drills")}
        <span>{all.length}</span>
      </h3>
      {all.slice(0, paging.count).map((drill, index) => (
        <a key={drill.id} href={drillLink(drill)} aria-current={drill.id === retry?.drill}>
          <span class="badge">{index + 1}</span>
          {t("drills.missed", { when: formatDate(drill.missed_at) })}
        </a>
      ))}
      {paging.button(all.length)}
    </nav>
  );
}
