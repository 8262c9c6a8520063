import type { JSX } from "preact";
import { CubeBoards, isSolidShown } from "../board/cube-boards";
import { MoveButtons, ViewTools } from "../board/cube-controls";
import type { CubeView } from "../board/cube-view";
import { bestNote, Gauge } from "../board/gauges";
import { t } from "../i18n/text";
import { RaceToggle } from "../race/choices";
import { GhostSlot } from "../race/slot";
import { Icon, IconButton } from "../ui/icons";
import { ModePicker } from "../ui/modes";
import { watchLink } from "../ui/route";
import type { GameController } from "./game-controller";
import { PlayScreen } from "./screen";

function CubeLayout({ game, view }: { game: GameController; view: CubeView }): JSX.Element {
  const { presenter } = game;
  const { can_undo, totals, gauges } = presenter.status.value;
  const isSolid = isSolidShown(presenter);
  const progress = totals.won
    ? t("cube.reached")
    : t("cube.cells_free", { cells: gauges.empty ?? 0 });
  return (
    <div class="cube-arena">
      <div class="cube-gauges">
        <Gauge presenter={presenter} name="score" note={bestNote(game)} />
        <Gauge presenter={presenter} name="goal" note={progress} />
        <GhostSlot game={game} />
        <div class="cube-commands">
          <IconButton
            icon="undo"
            label={t("undo_unranked")}
            disabled={!can_undo}
            onClick={() => game.undo()}
          />
          <a
            class="icon-button"
            href={watchLink("cube", presenter.session.variant)}
            aria-label={t("coach.watch")}
            title={t("coach.watch")}
          >
            <Icon name="eye" />
          </a>
          <RaceToggle game={game} />
          <button type="button" onClick={() => game.restart()}>
            {t("new_game")}
          </button>
        </div>
      </div>
      <ModePicker
        session={presenter.session}
        link={game.state.value.watched ? watchLink : undefined}
      />
      <CubeBoards presenter={presenter} view={view} />
      {isSolid && <ViewTools presenter={presenter} view={view} />}
      <MoveButtons presenter={presenter} />
    </div>
  );
}

export function CubeScreen({ query }: { query: URLSearchParams }): JSX.Element {
  return <PlayScreen name="cube" query={query} Layout={CubeLayout} />;
}
