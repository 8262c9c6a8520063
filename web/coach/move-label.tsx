// A move as the coach names it: by piece and column, since the board shows the rest.
import type { JSX } from "preact";
import type { Presenter } from "../board/presenter";
import { t } from "../i18n/text";
import { Icon } from "../ui/icons";
import { MoveName } from "./move-name";

const SIDES = { u: "up", r: "right", d: "down", l: "left" } as const;

export function MoveLabel({
  presenter,
  move,
}: {
  presenter: Presenter;
  move: string;
}): JSX.Element {
  const [, hold, piece, column, side] = /^(hold-)?([A-Z]?)(\d+)([urdl])/.exec(move) ?? [];
  if (!column) {
    return <MoveName presenter={presenter} move={move} />;
  }
  return (
    <span class="move-name" data-move={move} title={move}>
      {hold && `${t("coach.hold")} `}
      {t(piece ? "coach.piece_at" : "coach.pair_at", { piece: piece ?? "", column })}
      {!piece && <Icon name={SIDES[side as keyof typeof SIDES]} />}
    </span>
  );
}
