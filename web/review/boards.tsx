// The move that was played beside the better one, each on a still board.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Ruler } from "../board/any-board";
import { BlocksAside, BlocksBoard } from "../board/blocks";
import { CubeFlat } from "../board/cube-flat";
import { useCellSize } from "../board/fit";
import { Panel } from "../board/gauges";
import { Show } from "../board/presenter";
import { StonesBoard, StonesNext } from "../board/stones";
import type { ReviewedMove } from "../coach/messages";
import { MoveLabel } from "../coach/move-label";
import { PlanLine } from "../coach/plan-line";
import { Arena } from "../core/arena";
import { Layer } from "../core/sprite";
import { t } from "../i18n/text";

// In cells: two boards with the queue between them, and their margins.
const SIZES = { stones: [16, 13.6], blocks: [25.6, 23.2] } as const;

/** The position with `step` moves of the line made, and any next one as a ghost. */
function useStill(position: string, line: string[], step: number): Show {
  const show = useMemo(() => {
    const arena = Arena.open(position);
    if (!(arena instanceof Arena)) {
      throw new Error(arena.message);
    }
    arena.setOptions({ dealing: false, gravity: false, stepwise: false, editing: true });
    arena.table.foresee(line, step);
    return new Show(arena.table);
  }, [position]);
  useLayoutEffect(() => () => show.close(), [show]);
  useLayoutEffect(() => show.foresee(line, step), [show, line.join(), step]);
  return show;
}

function Caption({ label, show, move }: { label: string; show: Show; move?: string }): JSX.Element {
  return (
    <h2>
      {label} {move && <MoveLabel show={show} move={move} />}
    </h2>
  );
}

function betterLabel({ sound }: ReviewedMove): string {
  return t(sound ? "review.coachs_choice" : "review.better");
}

function Well({ show, cell }: { show: Show; cell: number }): JSX.Element {
  const isStones = show.table.game === "stones";
  return (
    <div class="board-frame">
      {isStones ? <StonesBoard show={show} /> : <BlocksBoard show={show} cell={cell} />}
      <Ruler columns={show.scene.columns} />
    </div>
  );
}

function Queue({ show, cell }: { show: Show; cell: number }): JSX.Element {
  if (show.table.game === "stones") {
    return (
      <Panel name="next">
        <StonesNext show={show} />
      </Panel>
    );
  }
  return (
    <>
      <Panel name="hold">
        <BlocksAside show={show} cell={cell} layer={Layer.Hold} />
      </Panel>
      <Panel name="next">
        <BlocksAside show={show} cell={cell} layer={Layer.Next} />
      </Panel>
    </>
  );
}

interface Props {
  move: ReviewedMove;
  /** What is said about it, between the boards and the line. */
  children: ComponentChildren;
}

export function WellsCompared({ move, children }: Props): JSX.Element {
  const [chosen, setChosen] = useState({ move, step: 0 });
  const step = chosen.move === move ? chosen.step : 0;
  const played = useStill(move.position, [move.played], 0);
  const better = useStill(move.position, move.line, step);
  const room = useRef<HTMLDivElement>(null);
  const [columns, rows] = SIZES[played.table.game === "stones" ? "stones" : "blocks"];
  const cell = useCellSize(room, columns, rows);
  const isSame = move.played === move.best;
  return (
    <>
      <div class="captions" style={{ "--width": `${columns * cell}px` }}>
        <Caption label={t("review.played")} show={played} move={move.played} />
        <Caption
          label={isSame ? t("coach.line") : betterLabel(move)}
          show={better}
          move={isSame ? undefined : move.best}
        />
      </div>
      <div class="arena wells" ref={room} style={{ "--cell": `${cell}px` }}>
        <Well key={`played ${move.number}`} show={played} cell={cell} />
        <div class="side" key={move.number}>
          <Queue show={played} cell={cell} />
        </div>
        <Well key={`better ${move.number}`} show={better} cell={cell} />
      </div>
      {children}
      <PlanLine
        show={better}
        line={move.line}
        step={step}
        onStep={(index) => setChosen({ move, step: index })}
      />
    </>
  );
}

export function CubesCompared({ move, children }: Props): JSX.Element {
  const before = useStill(move.position, [], 0);
  const played = useStill(move.position, [move.played], 1);
  const better = useStill(move.position, [move.best], 1);
  return (
    <>
      <div class={before.scene.layers > 1 ? "cubes" : "cubes flat"} key={move.number}>
        <section>
          <Caption label={t("review.before")} show={before} />
          <CubeFlat show={before} />
        </section>
        <section>
          <Caption label={t("review.played")} show={played} move={move.played} />
          <CubeFlat show={played} />
        </section>
        {move.played !== move.best && (
          <section>
            <Caption label={betterLabel(move)} show={better} move={move.best} />
            <CubeFlat show={better} />
          </section>
        )}
      </div>
      {children}
    </>
  );
}
