import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Ruler } from "../board/any-board";
import { BlocksAside, BlocksBoard } from "../board/blocks";
import { useCellSize } from "../board/fit";
import { Clock, Gauge, Panel, useBestNote } from "../board/gauges";
import { Legend } from "../board/pad";
import { Layer } from "../core/sprite";
import { formatNumber, t } from "../i18n/text";
import { useSignal } from "../ui/signal";
import type { RealGame } from "./game-controller";

// In grains: the stage, the narrowest side panels, and their margins.
const WIDTH = 18.8;
const HEIGHT = 22.6;

export function BlocksArena({ game }: { game: RealGame }): JSX.Element {
  const { show } = game;
  const arena = useRef<HTMLDivElement>(null);
  const cell = useCellSize(arena, WIDTH, HEIGHT);
  const { next_level } = useSignal(show.status).gauges;
  const { race, timed } = show.table.variant;
  const best = useBestNote(game);
  return (
    <div class="arena" ref={arena} style={{ "--cell": `${cell}px` }}>
      <div class="side">
        <Panel name="hold">
          <BlocksAside show={show} cell={cell} layer={Layer.Hold} />
        </Panel>
        <span class="spacer" />
        {!race && <Gauge show={show} name="score" note={best} />}
        {(race || timed) && <Clock show={show} note={race ? best : undefined} />}
        <Gauge
          show={show}
          name="level"
          note={t("next_level", { score: formatNumber(next_level ?? 0) })}
        />
        <Gauge show={show} name="lines" />
        <Gauge show={show} name="lines_left" />
        {(race || timed) && <Gauge show={show} name="pace" />}
        <Gauge show={show} name="attack" />
      </div>
      <div class="board-frame">
        <BlocksBoard show={show} cell={cell} />
        <Ruler columns={show.scene.columns} />
      </div>
      <div class="side">
        <Panel name="next">
          <BlocksAside show={show} cell={cell} layer={Layer.Next} />
        </Panel>
        <span class="spacer" />
        <Legend
          show={show}
          buttons={["left", "right", "down", "clockwise", "anticlockwise", "drop", "hold"]}
          keys={1}
        />
      </div>
    </div>
  );
}
