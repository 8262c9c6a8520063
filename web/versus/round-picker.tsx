// Which round of a recorded match is on show, and whose side of it.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { SIDES, type Side } from "../core/catalogue";
import { t } from "../i18n/text";
import { ownSide, playerName, type Summary } from "./players";

/** What the core says of a recording that is a match. */
export interface MatchPart {
  match: Summary;
  /** From 1. */
  round: number;
}

export function sideIn(query: URLSearchParams): Side {
  return query.get("side") === "right" ? "right" : "left";
}

/** Where a replay's or a review's arrow leads: to the room or the study that it was opened from. */
export function wayBack(query: URLSearchParams): string | (() => void) {
  const room = query.get("room");
  if (room) {
    return `#/versus?room=${encodeURIComponent(room)}`;
  }
  return query.has("file") ? () => history.back() : "#/history";
}

export function roundIn(query: URLSearchParams): number {
  return Number(query.get("round") ?? 1);
}

interface Props extends MatchPart {
  page: "replay" | "review";
  query: URLSearchParams;
}

export function RoundPicker({ match, round, page, query }: Props): JSX.Element {
  const choose = (name: string, value: string) => (): void => {
    const changed = new URLSearchParams(query);
    changed.set(name, value);
    location.replace(`#/${page}?${changed}`);
  };
  useLayoutEffect(() => {
    if (!query.has("side") && ownSide(match.players) === "right") {
      choose("side", "right")();
    }
  }, []);
  return (
    <div class="round-picker">
      {match.rounds.length > 1 && (
        <fieldset class="segments" aria-label={t("versus.rounds")}>
          {match.rounds.map((_, index) => (
            <button
              key={index}
              type="button"
              aria-pressed={index + 1 === round}
              aria-label={t("versus.round", { round: index + 1 })}
              onClick={choose("round", String(index + 1))}
            >
              {index + 1}
            </button>
          ))}
        </fieldset>
      )}
      <fieldset class="segments" aria-label={t("versus.side")}>
        {SIDES.map((side) => (
          <button
            key={side}
            type="button"
            aria-pressed={side === sideIn(query)}
            onClick={choose("side", side)}
          >
            {playerName(match.game, match.players, side)}
          </button>
        ))}
      </fieldset>
    </div>
  );
}
