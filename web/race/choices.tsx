// On a game's cards: to race the best, on which deal, or alone again.
import type { JSX } from "preact";
import { t } from "../i18n/text";
import type { GameController } from "../play/game-controller";
import { linkTo } from "../ui/route";
import { raceLink, withSameDeal } from "./address";

export function RaceChoices({ game }: { game: GameController }): JSX.Element | null {
  const { ghostQuery: query, presenter } = game;
  const { session } = presenter;
  const { best, request, watched } = game.state.value;
  if (!query) {
    return best > 0 && !request.daily && !watched ? (
      <a class="button" href={raceLink(session)}>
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
