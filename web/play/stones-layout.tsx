import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { useSlimmableCell } from "../board/fit";
import { bestNote, Clock, Gauge, Panel } from "../board/gauges";
import { Legend } from "../board/pad";
import { Ruler } from "../board/ruler";
import { StonesBoard, StonesNext } from "../board/stones";
import { useTouch } from "../board/touch";
import { t } from "../i18n/text";
import { GhostSlot } from "../race/slot";
import { LiveFigures, liveFigureNames } from "./figures";
import type { GameController } from "./game-controller";

// In cells: the board, its side panel, and their margins.
const WIDTH = 10.4;
const SLIM_WIDTH = 8.6;
const HEIGHT = 13.4;

export function StonesLayout({
  game,
  children,
}: {
  game: GameController;
  children: ComponentChildren;
}): JSX.Element {
  const { presenter } = game;
  const arena = useRef<HTMLDivElement>(null);
  const isCrowded = game.ghostQuery !== undefined || liveFigureNames(game).length > 1;
  const { cell, isSlim } = useSlimmableCell(arena, [WIDTH, SLIM_WIDTH], HEIGHT);
  const touch = useTouch(presenter, cell);
  const { phase, gauges } = presenter.status.value;
  return (
    <div
      class={`arena ${isSlim ? "slim" : ""} ${isCrowded ? "crowded" : ""}`}
      ref={arena}
      {...touch}
      style={{ "--cell": `${cell}px` }}
    >
      <div class="board-frame">
        <StonesBoard presenter={presenter} />
        <Ruler columns={presenter.scene.columns} />
        {children}
      </div>
      <div class="side">
        <Panel name="next">
          <StonesNext presenter={presenter} />
        </Panel>
        <Gauge presenter={presenter} name="score" note={bestNote(game)} />
        <div class="panel-pair">
          <Gauge
            presenter={presenter}
            name="chain"
            note={`${t("stat.longest")} ${gauges.best_chain}`}
          />
          {presenter.session.variant.timed && <Clock presenter={presenter} />}
        </div>
        <Gauge
          presenter={presenter}
          name="garbage"
          note={t("wave_in", { moves: gauges.wave_in ?? 0, wave: gauges.wave ?? 0 })}
        />
        <LiveFigures game={game} />
        <GhostSlot game={game} />
        <span class="spacer" />
        <Legend presenter={presenter} buttons={["left", "right", "clockwise", "down"]} keys={2} />
        <button type="button" onClick={() => (phase === "title" ? game.proceed() : game.restart())}>
          {t(phase === "title" ? "start" : "reset")}
        </button>
      </div>
    </div>
  );
}
