// Small things that the screens of training share.
import type { JSX } from "preact";
import { t } from "../i18n/text";

export function describeRating(player: { rating: number; provisional: boolean }): string {
  return `${player.rating}${player.provisional ? "?" : ""}`;
}

/** How far a trainer has been learned. */
export function Level({ level, top }: { level: number; top: number }): JSX.Element {
  return (
    <span class="learned" role="img" aria-label={t("trainer.level", { level, top })}>
      <i style={{ width: `${(100 * level) / top}%` }} />
    </span>
  );
}
