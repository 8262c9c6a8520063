// Every game in progress.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { core, page } from "../core/core";
import { type GameInProgress, gamesInProgress } from "../core/profile";
import { ignoreDoubleClick, useOutcome } from "../history/outcome";
import { formatDate, formatNumber, t } from "../i18n/text";
import { useEdges } from "../input/edges";
import { steerMenu } from "../input/menu";
import { withRows } from "../storage/history";
import { watchOtherTabs } from "../storage/store";
import { Bar } from "../ui/bar";
import { IconButton } from "../ui/icons";
import { usePaging } from "../ui/paging";
import { GameLink } from "./game-link";

const PAGE = 24;

function describe({ played_at, moves, parked, is_best, record, score }: GameInProgress): string {
  const parts = [
    is_best && t("stat.best"),
    record > 0 && record !== score && t("history.counted", { score: formatNumber(record) }),
    formatDate(played_at),
    t("moves_made", { moves }),
    parked && t("playing.parked"),
  ];
  return parts.filter(Boolean).join(" · ");
}

export function PlayingScreen(): JSX.Element {
  const [games, setGames] = useState(gamesInProgress);
  const load = (): void => setGames(gamesInProgress());
  const outcome = useOutcome(load);
  const paging = usePaging(PAGE);
  useEdges((edge) => edge.down && steerMenu(edge.code));
  useLayoutEffect(() => watchOtherTabs(load), []);
  const parked = games.filter((game) => game.parked).length;
  const giveUp = (): void => {
    core.page_give_up_parked(page);
    load();
  };
  return (
    <div class="screen playing-list">
      <Bar title={t("playing")} />
      <main>
        {games.length === 0 && <p class="about">{t("playing.none")}</p>}
        <ol onClickCapture={ignoreDoubleClick}>
          {games.slice(0, paging.count).map((game) => (
            <li key={game.id}>
              <GameLink game={game} about={describe(game)} />
              <IconButton
                icon="bin"
                label={t("delete")}
                onClick={() => outcome.delete(withRows(() => core.page_delete_save(page, game.id)))}
              />
            </li>
          ))}
        </ol>
        {paging.button(games.length)}
        {parked > 0 && (
          <button type="button" onClick={giveUp}>
            {t("playing.give_up", { count: parked })}
          </button>
        )}
        {outcome.undoButton}
      </main>
      {outcome.toast}
    </div>
  );
}
