import type { JSX } from "preact";
import { GAME_NAMES, type GameName } from "../core/catalogue";
import { named, t } from "../i18n/text";

interface Props {
  game: GameName;
  link: (game: GameName) => string;
}

/** The choice of a game, for the bar. */
export function GameTabs({ game, link }: Props): JSX.Element {
  return (
    <nav class="segments game-tabs" aria-label={t("game")}>
      {GAME_NAMES.map((name) => (
        <a key={name} href={link(name)} aria-current={name === game}>
          {named("game", name)}
        </a>
      ))}
    </nav>
  );
}
