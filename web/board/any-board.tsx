// Any game's board with its queue and score, for screens where the board shares the window.
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { Layer } from "../core/sprite";
import { BlocksAside, BlocksBoard } from "./blocks";
import { CubeBoards } from "./cube-boards";
import { CubeFlat } from "./cube-flat";
import type { CubeView } from "./cube-view";
import { useCellSize } from "./fit";
import { Gauge, Panel } from "./gauges";
import { Legend } from "./pad";
import type { Presenter } from "./presenter";
import { Ruler } from "./ruler";
import { StonesBoard, StonesNext } from "./stones";
import { useTouch } from "./touch";

// In cells, with the side panels.
const SIZES = { stones: [10.4, 13.4], blocks: [18.8, 22.6] } as const;

interface Props {
  presenter: Presenter;
  view: CubeView;
  /** The cube without its 3D view. */
  flat?: boolean;
  legend?: boolean;
  /** Gestures on the board move the piece. */
  steered?: boolean;
  /** Laid over a board that pieces fall into. */
  children?: ComponentChildren;
}

function Well({ presenter, legend, steered, children }: Props): JSX.Element {
  const arena = useRef<HTMLDivElement>(null);
  const isStones = presenter.session.game === "stones";
  const [columns, rows] = SIZES[isStones ? "stones" : "blocks"];
  const cell = useCellSize(arena, columns, rows);
  const touch = useTouch(presenter, cell);
  return (
    <div class="arena" ref={arena} {...(steered && touch)} style={{ "--cell": `${cell}px` }}>
      {!isStones && (
        <div class="side">
          <Panel name="hold">
            <BlocksAside presenter={presenter} cell={cell} layer={Layer.Hold} />
          </Panel>
          <Gauge presenter={presenter} name="score" />
          <Gauge presenter={presenter} name="lines" />
          <span class="spacer" />
          {legend && (
            <Legend presenter={presenter} buttons={presenter.session.info.buttons} keys={1} />
          )}
        </div>
      )}
      <div class="board-frame">
        {isStones ? (
          <StonesBoard presenter={presenter} />
        ) : (
          <BlocksBoard presenter={presenter} cell={cell} />
        )}
        <Ruler columns={presenter.scene.columns} />
        {children}
      </div>
      <div class="side">
        <Panel name="next">
          {isStones ? (
            <StonesNext presenter={presenter} />
          ) : (
            <BlocksAside presenter={presenter} cell={cell} layer={Layer.Next} />
          )}
        </Panel>
        {isStones && <Gauge presenter={presenter} name="score" />}
        <Gauge presenter={presenter} name="chain" />
        <span class="spacer" />
        {isStones && legend && (
          <Legend presenter={presenter} buttons={presenter.session.info.buttons} keys={1} />
        )}
      </div>
    </div>
  );
}

export function AnyBoard(props: Props): JSX.Element {
  const { presenter, view, flat } = props;
  if (presenter.session.info.real_time) {
    return <Well {...props} />;
  }
  return flat ? (
    <CubeFlat presenter={presenter} />
  ) : (
    <CubeBoards presenter={presenter} view={view} />
  );
}
