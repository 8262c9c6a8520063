import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../i18n/text";
import type { RealGame } from "../play/real-game";
import { useCellSize } from "../render/fit";
import { StonesBoard, StonesNext } from "../render/stones";
import { useSignal } from "../signal";
import { Ruler } from "./any-board";
import { Clock, Gauge, Panel, useBestNote } from "./gauges";
import { Legend } from "./pad";

// In cells: the board, its side panel, and their margins.
const WIDTH = 10.4;
const HEIGHT = 13.4;

export function StonesArena({ game }: { game: RealGame }): JSX.Element {
  const { show } = game;
  const arena = useRef<HTMLDivElement>(null);
  const cell = useCellSize(arena, WIDTH, HEIGHT);
  const { phase, gauges } = useSignal(show.status);
  return (
    <div class="arena" ref={arena} style={{ "--cell": `${cell}px` }}>
      <div class="board-frame">
        <StonesBoard show={show} />
        <Ruler columns={show.scene.columns} />
      </div>
      <div class="side">
        <Panel name="next">
          <StonesNext show={show} />
        </Panel>
        <Gauge show={show} name="score" note={useBestNote(game)} />
        <div class="panel-pair">
          <Gauge show={show} name="chain" note={`${t("stat.longest")} ${gauges.best_chain}`} />
          {show.table.variant.timed && <Clock show={show} />}
        </div>
        <span class="spacer" />
        <Legend show={show} buttons={["left", "right", "clockwise", "down"]} keys={2} />
        <button type="button" onClick={() => (phase === "title" ? game.proceed() : game.restart())}>
          {t(phase === "title" ? "start" : "reset")}
        </button>
      </div>
    </div>
  );
}
