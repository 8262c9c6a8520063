// The move that was played beside the better one, each on a still board.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { BlocksAside, BlocksBoard } from "../board/blocks";
import { CubeFlat } from "../board/cube-flat";
import { useCellSize } from "../board/fit";
import { Panel } from "../board/gauges";
import { Presenter } from "../board/presenter";
import { Ruler } from "../board/ruler";
import { StonesBoard, StonesNext } from "../board/stones";
import type { ReviewedMove } from "../coach/answers";
import { MoveLabel } from "../coach/move-label";
import { PlanLine } from "../coach/plan-line";
import { core, page, parse } from "../core/core";
import type { Opened } from "../core/session";
import { Layer } from "../core/sprite";
import { t } from "../i18n/text";
import { MarkLegend } from "./legend";

// In cells: two boards with the queue between them, and their margins.
const SIZES = { stones: [16, 13.6], blocks: [25.6, 23.2] } as const;

/** The position with `step` moves of the line made, and any next one as a ghost. */
function useStill(position: string, line: string[], step: number, rival = ""): Presenter {
  const moves = line.join(" ");
  const presenter = useMemo(() => {
    const opened = parse<Opened>(core.still_open(page, position));
    core.still_show_line(opened.pointer, moves, step, rival);
    return new Presenter(opened);
  }, [position]);
  useLayoutEffect(() => () => presenter.close(), [presenter]);
  useLayoutEffect(
    () => presenter.send(core.still_show_line, moves, step, rival),
    [presenter, moves, step, rival],
  );
  return presenter;
}

function Caption({
  label,
  presenter,
  move,
}: {
  label: string;
  presenter: Presenter;
  move?: string;
}): JSX.Element {
  return (
    <h2>
      {label} {move && <MoveLabel presenter={presenter} move={move} />}
    </h2>
  );
}

function betterLabel({ sound }: ReviewedMove): string {
  return t(sound ? "review.coachs_choice" : "review.better");
}

function Well({ presenter, cell }: { presenter: Presenter; cell: number }): JSX.Element {
  const isStones = presenter.session.game === "stones";
  return (
    <div class="board-frame">
      {isStones ? (
        <StonesBoard presenter={presenter} />
      ) : (
        <BlocksBoard presenter={presenter} cell={cell} />
      )}
      <Ruler columns={presenter.scene.columns} />
    </div>
  );
}

function Queue({ presenter, cell }: { presenter: Presenter; cell: number }): JSX.Element {
  if (presenter.session.game === "stones") {
    return (
      <Panel name="next">
        <StonesNext presenter={presenter} />
      </Panel>
    );
  }
  return (
    <>
      <Panel name="hold">
        <BlocksAside presenter={presenter} cell={cell} layer={Layer.Hold} />
      </Panel>
      <Panel name="next">
        <BlocksAside presenter={presenter} cell={cell} layer={Layer.Next} />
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
  const [columns, rows] = SIZES[played.session.game === "stones" ? "stones" : "blocks"];
  const cell = useCellSize(room, columns, rows);
  const isSame = move.played === move.best;
  return (
    <>
      <div class="captions" style={{ "--width": `${columns * cell}px` }}>
        <Caption label={t("review.played")} presenter={played} move={move.played} />
        <Caption
          label={isSame ? t("coach.line") : betterLabel(move)}
          presenter={better}
          move={isSame ? undefined : move.best}
        />
      </div>
      <div class="arena wells" ref={room} style={{ "--cell": `${cell}px` }}>
        <Well key={`played ${move.number}`} presenter={played} cell={cell} />
        <div class="side" key={move.number}>
          <Queue presenter={played} cell={cell} />
        </div>
        <Well key={`better ${move.number}`} presenter={better} cell={cell} />
      </div>
      <MarkLegend boards={[played, better]} />
      {children}
      <PlanLine
        presenter={better}
        line={move.line}
        step={step}
        onStep={(index) => setChosen({ move, step: index })}
      />
    </>
  );
}

export function CubesCompared({ move, children }: Props): JSX.Element {
  const before = useStill(move.position, [], 0);
  const played = useStill(move.position, [move.played], 1, move.best);
  const better = useStill(move.position, [move.best], 1, move.played);
  return (
    <>
      <div class={before.scene.layers > 1 ? "cubes" : "cubes flat"} key={move.number}>
        <section>
          <Caption label={t("review.before")} presenter={before} />
          <CubeFlat presenter={before} />
        </section>
        <section>
          <Caption label={t("review.played")} presenter={played} move={move.played} />
          <CubeFlat presenter={played} />
        </section>
        {move.played !== move.best && (
          <section>
            <Caption label={betterLabel(move)} presenter={better} move={move.best} />
            <CubeFlat presenter={better} />
          </section>
        )}
      </div>
      <MarkLegend boards={[played, better]} />
      {children}
    </>
  );
}
