// The compare table. Pointing at a row or focusing it previews the move, and choosing it plays it.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CompareRow, Fact } from "../../core/arena";
import type { GameName } from "../../core/catalogue";
import { formatNumber, named, t } from "../../i18n/text";
import type { Practice } from "../../play/practice";
import { useSignal } from "../../signal";
import { MoveName } from "./move-name";

const COLUMNS: Record<GameName, string[]> = {
  stones: ["chain", "cleared", "score", "height"],
  blocks: ["lines", "spin", "holes", "height"],
  cube: ["legal", "merges", "corner_kept", "empty"],
};

// A first click on a heading puts the better moves on top.
const LESS_IS_BETTER = ["height", "holes"];
const WORD_RANKS: Record<string, number> = { mini: 1, full: 2 };

interface Order {
  column: string;
  ascending: boolean;
}

function rank(fact: Fact): number {
  return typeof fact === "string" ? (WORD_RANKS[fact] ?? 0) : Number(fact ?? -1);
}

function describe(fact: Fact): string {
  if (typeof fact === "boolean") {
    return t(fact ? "yes" : "no");
  }
  if (typeof fact === "string") {
    return named("spin", fact);
  }
  return fact === null ? "–" : formatNumber(fact);
}

function sorted(rows: CompareRow[], { column, ascending }: Order): CompareRow[] {
  const value = (row: CompareRow): number =>
    column === "move" ? rows.indexOf(row) : rank(row[column] as Fact);
  return rows.toSorted((a, b) => (value(a) - value(b)) * (ascending ? 1 : -1));
}

function Heading({
  column,
  order,
  onSort,
}: {
  column: string;
  order: Order;
  onSort: (order: Order) => void;
}): JSX.Element {
  const isSorted = order.column === column;
  const direction = order.ascending ? "ascending" : "descending";
  const ascending = isSorted
    ? !order.ascending
    : column === "move" || LESS_IS_BETTER.includes(column);
  return (
    <th scope="col" aria-sort={isSorted ? direction : undefined}>
      <button type="button" onClick={() => onSort({ column, ascending })}>
        {named("column", column)}
      </button>
    </th>
  );
}

export function ComparePanel({ practice }: { practice: Practice }): JSX.Element {
  const rows = useSignal(practice.rows);
  const { halted } = useSignal(practice.summary);
  const [order, setOrder] = useState<Order>({ column: "move", ascending: true });
  const [pointed, setPointed] = useState("");
  // A finger cannot hover, so its first tap on a row only previews.
  const onlyPreviews = useRef(false);
  const { game } = practice.arena.table;
  useLayoutEffect(() => setPointed(""), [rows]);
  useLayoutEffect(() => {
    practice.preview(pointed);
    return () => practice.preview("");
  }, [pointed]);

  if (rows.length === 0 || halted) {
    return <p class="about empty-note">{t("no_moves")}</p>;
  }
  const choose = (move: string): void => {
    if (onlyPreviews.current) {
      setPointed(move);
    } else {
      practice.choose(move);
    }
    onlyPreviews.current = false;
  };
  return (
    <table
      class="compare"
      onPointerLeave={(event) => event.pointerType !== "touch" && setPointed("")}
    >
      <caption class="about">
        {named("notation", game)} <span class="for-touch">{t("tap_twice")}</span>
      </caption>
      <thead>
        <tr>
          {["move", ...COLUMNS[game]].map((column) => (
            <Heading key={column} column={column} order={order} onSort={setOrder} />
          ))}
        </tr>
      </thead>
      <tbody>
        {sorted(rows, order).map((row, index) => (
          <tr
            key={index}
            class={[row.move === pointed && "pointed", !row.legal && "illegal"]
              .filter(Boolean)
              .join(" ")}
            onPointerMove={(event) => event.pointerType !== "touch" && setPointed(row.move)}
            onPointerDown={(event) => {
              onlyPreviews.current = event.pointerType === "touch" && row.move !== pointed;
            }}
            onClick={() => choose(row.move)}
          >
            <th scope="row">
              <button
                type="button"
                onFocus={() => setPointed(row.move)}
                onBlur={() => onlyPreviews.current || setPointed("")}
              >
                <MoveName practice={practice} move={row.move} />
                {row.over && row.legal && <small class="fatal">{t("ends_game")}</small>}
              </button>
            </th>
            {COLUMNS[game].map((column) => (
              <td key={column} class={row[column] ? "" : "nothing"}>
                {describe(row[column] as Fact)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
