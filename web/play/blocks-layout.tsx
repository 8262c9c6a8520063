import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { BlocksAside, BlocksBoard } from "../board/blocks";
import { useSlimmableCell } from "../board/fit";
import { bestNote, Clock, Gauge, Panel } from "../board/gauges";
import { Legend } from "../board/pad";
import { Ruler } from "../board/ruler";
import { useTouch } from "../board/touch";
import { Layer } from "../core/sprite";
import { formatNumber, t } from "../i18n/text";
import { GhostSlot } from "../race/slot";
import { LastSplit, LiveFigures, liveFigureNames } from "./figures";
import type { GameController } from "./game-controller";

// In grains: the stage, the narrowest side panels, and their margins.
const WIDTH = 18.8;
const SLIM_WIDTH = 13.6;
const HEIGHT = 22.6;
// A slim layout has all its panels in one column, so the pieces in them are smaller.
const SLIM_ASIDE_SCALE = 0.56;

export function BlocksLayout({
  game,
  children,
}: {
  game: GameController;
  children: ComponentChildren;
}): JSX.Element {
  const { presenter } = game;
  const arena = useRef<HTMLDivElement>(null);
  const isCrowded = game.ghostQuery !== undefined || liveFigureNames(game).length > 1;
  const { cell, isSlim } = useSlimmableCell(arena, [WIDTH, isCrowded ? WIDTH : SLIM_WIDTH], HEIGHT);
  const asideCell = isSlim ? cell * SLIM_ASIDE_SCALE : cell;
  const touch = useTouch(presenter, cell);
  const { next_level } = presenter.status.value.gauges;
  const { race, timed } = presenter.session.variant;
  const best = bestNote(game);
  return (
    <div
      class={`arena ${isSlim ? "slim" : ""} ${isCrowded ? "crowded" : ""}`}
      ref={arena}
      {...touch}
      style={{ "--cell": `${cell}px` }}
    >
      <div class="side">
        <Panel name="hold">
          <BlocksAside presenter={presenter} cell={asideCell} layer={Layer.Hold} />
        </Panel>
        <span class="spacer" />
        <LastSplit game={game} />
        {!race && <Gauge presenter={presenter} name="score" note={best} />}
        {(race || timed) && <Clock presenter={presenter} note={race ? best : undefined} />}
        <Gauge
          presenter={presenter}
          name="level"
          note={t("next_level", { score: formatNumber(next_level ?? 0) })}
        />
        <Gauge presenter={presenter} name="lines" />
        <Gauge presenter={presenter} name="lines_left" />
        {!race && <Gauge presenter={presenter} name="attack" />}
        <LiveFigures game={game} />
      </div>
      <div class="board-frame">
        <BlocksBoard presenter={presenter} cell={cell} />
        <Ruler columns={presenter.scene.columns} />
        {children}
      </div>
      <div class="side">
        <Panel name="next">
          <BlocksAside presenter={presenter} cell={asideCell} layer={Layer.Next} />
        </Panel>
        <GhostSlot game={game} />
        <span class="spacer" />
        <Legend
          presenter={presenter}
          buttons={[
            "left",
            "right",
            "down",
            "clockwise",
            "anticlockwise",
            "half_turn",
            "drop",
            "hold",
          ]}
          keys={1}
        />
      </div>
    </div>
  );
}
