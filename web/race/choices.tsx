// On a game's cards: to race the best, on which deal, or alone again.
import type { JSX } from "preact";
import { t } from "../i18n/text";
import type { GameController } from "../play/game-controller";
import { Icon } from "../ui/icons";
import { linkTo } from "../ui/route";
import { raceLink, withSameDeal } from "./address";

function mayRaceBest(game: GameController): boolean {
  const { best, holds_best, request, watched } = game.state.value;
  // A best can be raced only once its game has ended.
  const isUnfinished = holds_best && game.presenter.status.value.phase !== "over";
  return best > 0 && !isUnfinished && !request.daily && !watched;
}

/** For a game that opens on no card. It calls up the ghost of the best, or sends a ghost away. */
export function RaceToggle({ game }: { game: GameController }): JSX.Element | null {
  const { session } = game.presenter;
  const isRacing = game.ghostQuery !== undefined;
  const label = t(isRacing ? "ghost.alone" : "ghost.against_best");
  return isRacing || mayRaceBest(game) ? (
    <a
      class={isRacing ? "icon-button race-toggle racing" : "icon-button race-toggle"}
      href={isRacing ? linkTo(session.game, session.variant) : raceLink(session, false)}
      aria-label={label}
      title={label}
    >
      <Icon name="ghost" />
    </a>
  ) : null;
}

export function RaceChoices({ game }: { game: GameController }): JSX.Element | null {
  const { ghostQuery: query, presenter } = game;
  const { session } = presenter;
  if (!query) {
    return mayRaceBest(game) ? (
      <a class="button" href={raceLink(session, presenter.status.value.phase !== "paused")}>
        {t("ghost.against_best")}
      </a>
    ) : null;
  }
  const isSame = query.get("deal") === "same";
  return (
    <>
      <a class="button" href={withSameDeal(session.game, query, !isSame)}>
        {t(isSame ? "ghost.own_deal" : "ghost.same_deal")}
      </a>
      <a class="button" href={linkTo(session.game, session.variant)}>
        {t("ghost.alone")}
      </a>
    </>
  );
}
