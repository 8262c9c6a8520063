// A move as the coach names it: by piece and column, since the board shows the rest.
import type { JSX } from "preact";
import type { Presenter } from "../board/presenter";
import { core, parse } from "../core/core";
import { t } from "../i18n/text";
import { Icon } from "../ui/icons";
import { MoveName } from "./move-name";

interface Placement {
  holds: boolean;
  piece: string;
  column: number;
  /** Where a pair's second stone lies. */
  side: "up" | "right" | "down" | "left" | null;
}

export function MoveLabel({
  presenter,
  move,
}: {
  presenter: Presenter;
  move: string;
}): JSX.Element {
  const { pointer, info } = presenter.session;
  if (!info.real_time) {
    return <MoveName presenter={presenter} move={move} />;
  }
  const { holds, piece, column, side } = parse<Placement>(core.board_placement(pointer, move));
  return (
    <span class="move-name" data-move={move} title={move}>
      {holds && `${t("coach.hold")} `}
      {t(piece ? "coach.piece_at" : "coach.pair_at", { piece, column })}
      {side && <Icon name={side} />}
    </span>
  );
}
