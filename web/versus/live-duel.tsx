// The boards of a match that is being played, here or online, and what stands behind them.
import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { Backdrop } from "../board/backdrop";
import { Scenery } from "../board/scenery";
import type { Side } from "../core/catalogue";
import { Duel, type DuelProps, outcomesOf } from "./duel";
import type { TableStatus } from "./match";
import { Volleys } from "./volleys";

type Props = Pick<DuelProps, "boards" | "near" | "marksNear"> & {
  status: ReadonlySignal<TableStatus>;
};

export function DuelScenery({ boards, near }: Pick<Props, "boards"> & { near: Side }): JSX.Element {
  return boards.left.session.game === "blocks" ? (
    <Backdrop presenter={boards[near]} />
  ) : (
    <Scenery presenters={[boards.left, boards.right]} />
  );
}

export function LiveDuel({ status, ...rest }: Props): JSX.Element {
  const { players, stage, wins, left, right, round_winner } = status.value;
  return (
    <Duel
      {...rest}
      players={players}
      wins={{ left: left.wins, right: right.wins, needed: wins }}
      outcomes={stage === "between" || stage === "over" ? outcomesOf(round_winner) : undefined}
      steered={rest.near !== "both"}
    >
      <Volleys status={status} />
    </Duel>
  );
}
