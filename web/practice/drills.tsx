// The player's own drills: mistakes that were missed on a second try.

import type { JSX } from "preact";
import type { GameName } from "../core/catalogue";
import { drillAfter, drills } from "../core/profile";
import { language, t } from "../i18n/text";
import { drillLink } from "./address";
import type { Practice } from "./practice";
import type { Onward } from "./retry-strip";

/** On to the next drill of the game, or after the last, to its lessons. */
export function afterDrill(game: GameName, id: string): Onward {
  const next = drillAfter(game, id);
  return next
    ? { label: t("retry.next"), go: () => location.assign(drillLink(next)) }
    : { label: t("go_to_lessons"), go: () => location.assign(`#/practice?game=${game}`) };
}

export function DrillList({ practice }: { practice: Practice }): JSX.Element | null {
  const { retry } = practice.progress.value;
  const all = drills(practice.session.game);
  if (all.length === 0) {
    return null;
  }
  return (
    <nav class="course" aria-label={t("drills")}>
      <h3>
        {t("drills")}
        <span>{all.length}</span>
      </h3>
      {all.map((drill, index) => (
        <a key={drill.id} href={drillLink(drill)} aria-current={drill.id === retry?.drill}>
          <span class="badge">{index + 1}</span>
          {t("drills.missed", {
            when: new Date(drill.missed_at).toLocaleString(language.value, {
              dateStyle: "medium",
              timeStyle: "short",
            }),
          })}
        </a>
      ))}
    </nav>
  );
}
