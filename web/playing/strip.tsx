// The latest games in progress, in one row of the home screen.
import type { JSX } from "preact";
import type { GameInProgress } from "../core/profile";
import { t } from "../i18n/text";
import { GameLink } from "./game-link";

const MOST_SHOWN = 6;

export function PlayingStrip({ games }: { games: GameInProgress[] }): JSX.Element | null {
  if (games.length === 0) {
    return null;
  }
  return (
    <nav class="playing-strip" aria-label={t("playing")}>
      <a class="button" href="#/playing">
        {t("playing")}
        <span class="count">{games.length}</span>
      </a>
      <div>
        {games
          .filter(({ parked }) => !parked)
          .slice(0, MOST_SHOWN)
          .map((game) => (
            <GameLink key={game.id} game={game} />
          ))}
      </div>
    </nav>
  );
}
