// The player's rating, and their record against each rival.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { GameName } from "../core/catalogue";
import { core, page, parse } from "../core/core";
import { t } from "../i18n/text";
import { withRows } from "../storage/history";
import { Emblem } from "./emblem";
import { rivalName } from "./players";

export interface RivalRecord {
  level: number;
  rating: number;
  won: number;
  lost: number;
}

export interface Standings {
  game: GameName;
  matches: number;
  rating: number;
  /** The level to play next. */
  suggested: number;
  rivals: RivalRecord[];
}

/** The history's rows must be loaded. */
export function readStandings(game: GameName): Standings {
  return { ...parse<Standings>(core.versus_standings(page, game)), game };
}

/** Undefined until they are read, which they are anew when `occasion` changes. */
export function useStandings(game: GameName, occasion?: unknown): Standings | undefined {
  const [standings, setStandings] = useState<Standings>();
  useLayoutEffect(() => {
    let isWanted = true;
    void withRows(() => readStandings(game)).then((read) => isWanted && setStandings(read));
    return () => {
      isWanted = false;
    };
  }, [game, occasion]);
  return standings;
}

export function Rating({ game }: { game: GameName }): JSX.Element {
  const standings = useStandings(game);
  return <>{standings?.matches ? standings.rating : "–"}</>;
}

/** Each leads to a match against that rival. */
export function Records({ game }: { game: GameName }): JSX.Element {
  const rivals = useStandings(game)?.rivals ?? [];
  return (
    <div class="records">
      {rivals.map(({ level, won, lost }) => (
        <a key={level} href={`#/versus?game=${game}&against=level:${level}`}>
          <Emblem game={game} player={`level:${level}`} />
          <span>{rivalName(game, level)}</span>
          <strong title={t("versus.record", { won, lost })}>{`${won}–${lost}`}</strong>
        </a>
      ))}
    </div>
  );
}
