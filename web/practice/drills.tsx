// The player's own drills: mistakes that were missed on a second try.
import type { JSX } from "preact";
import { language, t } from "../i18n/text";
import { drills } from "../storage/drills";
import { drillLink } from "./address";
import type { Practice } from "./practice";
import type { Attempt } from "./retry";
import type { Onward } from "./retry-strip";

/** On to the next drill of the game, or after the last, to its lessons. */
export function afterDrill({ practice, position }: Attempt): Onward {
  const { game } = practice.arena.session;
  const all = drills(game);
  const at = all.findIndex((drill) => drill.position === position);
  const next = all[(at + 1) % all.length];
  return next && next.position !== position
    ? { label: t("retry.next"), go: () => location.assign(drillLink(next)) }
    : { label: t("go_to_lessons"), go: () => location.assign(`#/practice?game=${game}`) };
}

export function DrillList({ practice }: { practice: Practice }): JSX.Element | null {
  void practice.attempt?.outcome.value; // The stored drills change with it.
  const all = drills(practice.arena.session.game);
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
        <a
          key={drill.id}
          href={drillLink(drill)}
          aria-current={drill.position === practice.attempt?.position}
        >
          <span class="badge">{index + 1}</span>
          {t("drills.missed", {
            when: new Date(drill.missedAt).toLocaleString(language.value, {
              dateStyle: "medium",
              timeStyle: "short",
            }),
          })}
        </a>
      ))}
    </nav>
  );
}
