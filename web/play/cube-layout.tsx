import type { JSX } from "preact";
import { CubeBoards, useSolidShown } from "../board/cube-boards";
import { MoveButtons, ViewTools } from "../board/cube-controls";
import type { CubeView } from "../board/cube-view";
import { Gauge, useBestNote } from "../board/gauges";
import { t } from "../i18n/text";
import { Icon, IconButton } from "../ui/icons";
import { ModePicker } from "../ui/modes";
import { watchLink } from "../ui/route";
import { useSignal } from "../ui/signal";
import type { RealGame } from "./game-controller";

export function CubeArena({ game, view }: { game: RealGame; view: CubeView }): JSX.Element {
  const { show } = game;
  const { can_undo, totals, gauges } = useSignal(show.status);
  const isSolid = useSolidShown(show);
  const progress = totals.won
    ? t("cube.reached")
    : t("cube.cells_free", { cells: gauges.empty ?? 0 });
  return (
    <div class="cube-arena">
      <div class="cube-gauges">
        <Gauge show={show} name="score" note={useBestNote(game)} />
        <Gauge show={show} name="goal" note={progress} />
        <div class="cube-commands">
          <IconButton
            icon="undo"
            label={t("undo_unranked")}
            disabled={!can_undo}
            onClick={() => show.act((table) => table.undo())}
          />
          <a
            class="icon-button"
            href={watchLink("cube", show.table.variant)}
            aria-label={t("coach.watch")}
            title={t("coach.watch")}
          >
            <Icon name="eye" />
          </a>
          <button type="button" onClick={() => game.restart()}>
            {t("new_game")}
          </button>
        </div>
      </div>
      <ModePicker table={show.table} link={useSignal(game.isWatched) ? watchLink : undefined} />
      <CubeBoards show={show} view={view} />
      {isSolid && <ViewTools show={show} view={view} />}
      <MoveButtons show={show} />
    </div>
  );
}
