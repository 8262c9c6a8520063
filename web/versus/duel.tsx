// The two boards of a match: side by side, or where that would make them much smaller, the right
// one small in a column beside the left.
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { BlocksAside, BlocksBoard } from "../board/blocks";
import { type Room, useRoom, wholePixels } from "../board/fit";
import { Gauge, Panel } from "../board/gauges";
import type { Presenter } from "../board/presenter";
import { StonesBoard, StonesNext } from "../board/stones";
import { useTouch } from "../board/touch";
import { SIDES, type Side } from "../core/catalogue";
import { Layer } from "../core/sprite";
import { t } from "../i18n/text";
import { pixelRatio } from "../ui/look";
import { Emblem } from "./emblem";
import { otherSide, type Players, playerName, type Summary } from "./players";

// In cells of the near board, but for the smallest cell at which panels have room.
// duel.css has the widths of the panels.
const SIZES = {
  stones: { wide: 19.4, compact: 9.9, rows: 13.4, smallest: 26 },
  blocks: { wide: 38, compact: 16.6, rows: 22.6, smallest: 17 },
};
const SMALL_ASIDE = 0.8;
// The far board's share of the near one's size, under the queue or beside it.
const FAR_SCALES = { compact: 0.5, "compact sideways": 0.6 };
// Sideways, the queue's column and the gaps are so many pixels wide.
const SIDEWAYS_PANELS = 140;

type Layout = "wide" | keyof typeof FAR_SCALES;

export type Outcome = "won" | "lost" | "draw";

export interface DuelProps {
  boards: Record<Side, Presenter>;
  players: Players;
  wins: Summary["wins"];
  /** Of a round that has ended. */
  outcomes?: Record<Side, Outcome>;
  /** The side whose board is never the small one. */
  near: Side | "both";
  /** Its plate is marked, since the names do not say which side is the player's own. */
  marksNear?: boolean;
  /** Gestures move the near board's piece. */
  steered?: boolean;
  children?: ComponentChildren;
}

type PartProps = DuelProps & { side: Side; cell: number };

export function outcomesOf(winner: Side | null): Record<Side, Outcome> {
  if (winner === null) {
    return { left: "draw", right: "draw" };
  }
  return winner === "left" ? { left: "won", right: "lost" } : { left: "lost", right: "won" };
}

function Plate({ boards, players, wins, side, near, marksNear }: PartProps): JSX.Element {
  const { game } = boards[side].session;
  const label = t("versus.rounds_won", { won: wins[side], wins: wins.needed });
  return (
    <section class={`plate ${side} ${marksNear && side === near ? "near" : ""}`}>
      <Emblem game={game} player={players[side]} />
      <h2>{playerName(game, players, side)}</h2>
      <p class="pips" role="img" aria-label={label}>
        {Array.from({ length: wins.needed }, (_, index) => (
          <i key={index} class={index < wins[side] ? "won" : ""} />
        ))}
      </p>
    </section>
  );
}

function Well({ boards, outcomes, side, cell }: PartProps): JSX.Element {
  const presenter = boards[side];
  const outcome = outcomes?.[side];
  return (
    <div
      class={`board-frame ${side} ${outcome === "lost" ? "over" : ""}`}
      style={{ "--cell": `${cell}px` }}
    >
      {presenter.session.game === "stones" ? (
        <StonesBoard presenter={presenter} />
      ) : (
        <BlocksBoard presenter={presenter} cell={cell} />
      )}
      {outcome && (
        <p class={`stamp ${outcome}`} role="status">
          {t(`versus.stamp.${outcome}`)}
        </p>
      )}
    </div>
  );
}

function Next({ boards, side, cell }: PartProps): JSX.Element {
  const presenter = boards[side];
  return (
    <Panel name="next">
      {presenter.session.game === "stones" ? (
        <StonesNext presenter={presenter} />
      ) : (
        <BlocksAside presenter={presenter} cell={cell} layer={Layer.Next} />
      )}
    </Panel>
  );
}

function Hold({ boards, side, cell }: PartProps): JSX.Element {
  return (
    <Panel name="hold">
      <BlocksAside presenter={boards[side]} cell={cell} layer={Layer.Hold} />
    </Panel>
  );
}

function Half(props: PartProps): JSX.Element {
  const presenter = props.boards[props.side];
  const isBlocks = presenter.session.game === "blocks";
  return (
    <div class={`half ${props.side}`}>
      {isBlocks && (
        <div class="side">
          <Hold {...props} />
          <span class="spacer" />
          <Gauge presenter={presenter} name="attack" />
        </div>
      )}
      <Well {...props} />
      <div class="side">
        <Next {...props} />
        {!isBlocks && <Gauge presenter={presenter} name="chain" />}
        {!isBlocks && <Gauge presenter={presenter} name="attack" />}
        <span class="spacer" />
        <Plate {...props} />
      </div>
    </div>
  );
}

function Compact(props: PartProps & { farScale: number }): JSX.Element {
  const { boards, side, cell, farScale } = props;
  const far = { ...props, side: otherSide(side) };
  const aside = { ...props, cell: cell * SMALL_ASIDE };
  return (
    <>
      <Well {...props} />
      <div class="side">
        <div class="own">
          <Next {...aside} />
          {boards[side].session.game === "blocks" && <Hold {...aside} />}
          <Plate {...props} />
        </div>
        <Plate {...far} />
        <Well {...far} cell={wholePixels(cell * farScale, pixelRatio.value)} />
      </div>
    </>
  );
}

function fit({ boards, near }: DuelProps, { width, height }: Room): [Layout, number] {
  const sizes = SIZES[boards.left.session.game === "stones" ? "stones" : "blocks"];
  const cellFor = (across: number, room = width): number =>
    wholePixels(Math.min(room / across, height / sizes.rows), pixelRatio.value);
  if (near === "both" || cellFor(sizes.wide) >= sizes.smallest) {
    return ["wide", cellFor(sizes.wide)];
  }
  if (width < 1.05 * height && cellFor(sizes.compact) >= sizes.smallest) {
    return ["compact", cellFor(sizes.compact)];
  }
  const columns = boards.left.scene.columns * (1 + FAR_SCALES["compact sideways"]);
  return ["compact sideways", cellFor(columns, width - SIDEWAYS_PANELS)];
}

export function Duel(props: DuelProps): JSX.Element {
  const { boards, near, steered, children } = props;
  const arena = useRef<HTMLDivElement>(null);
  const side = near === "both" ? "left" : near;
  const [layout, cell] = fit(props, useRoom(arena));
  const touch = useTouch(boards[side], cell, `.board-frame.${side} .board`);
  return (
    <div
      class={`arena duel ${layout}`}
      ref={arena}
      {...(steered && touch)}
      style={{ "--cell": `${cell}px` }}
    >
      {layout === "wide" ? (
        SIDES.map((each) => <Half key={each} {...props} side={each} cell={cell} />)
      ) : (
        <Compact {...props} side={side} cell={cell} farScale={FAR_SCALES[layout]} />
      )}
      {children}
    </div>
  );
}
