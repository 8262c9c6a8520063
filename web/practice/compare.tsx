// The compare table. Pointing at a row or focusing it previews the move, and choosing it plays it.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { AdvisedMove } from "../coach/answers";
import { MoveName } from "../coach/move-name";
import type { GameName } from "../core/catalogue";
import { describeReasons, formatNumber, named, t } from "../i18n/text";
import type { CompareRow, Fact, Practice } from "./practice";

const COLUMNS: Record<GameName, string[]> = {
  stones: ["chain", "cleared", "score", "height"],
  blocks: ["lines", "spin", "holes", "height"],
  cube: ["merges", "corner_kept", "empty"],
};

// A first click on a heading puts the better moves on top.
const LESS_IS_BETTER = ["move", "rank", "height", "holes"];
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
  const value = (row: CompareRow): number => {
    const fact = row[column] as Fact;
    if (column === "move" || (column === "rank" && fact === null)) {
      return rows.length + rows.indexOf(row);
    }
    return rank(fact);
  };
  return [...rows].sort((a, b) => (value(a) - value(b)) * (ascending ? 1 : -1));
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
  const ascending = isSorted ? !order.ascending : LESS_IS_BETTER.includes(column);
  return (
    <th scope="col" aria-sort={isSorted ? direction : undefined}>
      <button type="button" onClick={() => onSort({ column, ascending })}>
        {named("column", column)}
      </button>
    </th>
  );
}

interface TableProps {
  practice: Practice;
  /** Best first. Null if the coach's ranking is not shown. */
  ranking: AdvisedMove[] | null;
}

function CompareTable({ practice, ranking }: TableProps): JSX.Element {
  const rows = practice.rows.value;
  const isSearching = practice.hints.state.value.searching;
  const { game, info } = practice.session;
  // The cube's six moves are all in sight, and easier to find if they stay where they are.
  const usual = { column: ranking && info.real_time ? "rank" : "move", ascending: true };
  const [picked, setOrder] = useState<Order | null>(null);
  const order = picked && (ranking || picked.column !== "rank") ? picked : usual;
  const [pointed, setPointed] = useState("");
  // A finger cannot hover, so its first tap on a row only previews.
  const onlyPreviews = useRef(false);
  useLayoutEffect(() => setPointed(""), [rows]);
  useLayoutEffect(() => {
    practice.preview(pointed);
    return () => practice.preview("");
  }, [pointed]);

  const choose = (move: string): void => {
    if (onlyPreviews.current) {
      setPointed(move);
    } else {
      practice.choose(move);
    }
    onlyPreviews.current = false;
  };
  const columns = [...(ranking ? ["rank"] : []), ...COLUMNS[game]];
  const ranked = rows.map((row): CompareRow => {
    const index = ranking?.findIndex(({ move }) => move === row.move) ?? -1;
    return { ...row, rank: index < 0 ? null : index + 1 };
  });
  return (
    <table
      class={ranking ? "compare ranked" : "compare"}
      aria-busy={isSearching && ranking?.length === 0 && order.column === "rank"}
      onPointerLeave={(event) => event.pointerType !== "touch" && setPointed("")}
    >
      <caption class="about">
        {named("notation", game)} <span class="for-touch">{t("tap_twice")}</span>
      </caption>
      <thead>
        <tr>
          {["move", ...columns].map((column) => (
            <Heading key={column} column={column} order={order} onSort={setOrder} />
          ))}
        </tr>
      </thead>
      {sorted(ranked, order).map((row, index) => (
        <tbody
          key={index}
          class={[row.move === pointed && "pointed", !row.legal && "illegal"]
            .filter(Boolean)
            .join(" ")}
          onPointerMove={(event) => event.pointerType !== "touch" && setPointed(row.move)}
          onPointerDown={(event) => {
            onlyPreviews.current = event.pointerType === "touch" && row.move !== pointed;
          }}
        >
          <tr class={row.rank === 1 ? "first-choice" : ""} onClick={() => choose(row.move)}>
            <th scope="row">
              <button
                type="button"
                onFocus={() => setPointed(row.move)}
                onBlur={() => onlyPreviews.current || setPointed("")}
              >
                <MoveName presenter={practice.presenter} move={row.move} />
                {row.over && row.legal && <small class="fatal">{t("ends_game")}</small>}
                {!row.legal && <span class="unseen">{t("no_slide")}</span>}
              </button>
            </th>
            {columns.map((column) => (
              <td key={column} class={row[column] ? "" : "nothing"}>
                {describe(row.legal ? (row[column] as Fact) : null)}
              </td>
            ))}
          </tr>
          {ranking && (
            <tr class="reason" onClick={() => choose(row.move)}>
              <td colSpan={columns.length + 1}>
                {describeReasons(ranking[Number(row.rank) - 1]?.reasons.slice(0, 1) ?? [])}
              </td>
            </tr>
          )}
        </tbody>
      ))}
    </table>
  );
}

export function ComparePanel({ practice }: { practice: Practice }): JSX.Element {
  const { hints } = practice;
  const hasMoves = practice.rows.value.length > 0;
  const { halted } = practice.summary.value;
  const advice = hints.advice.value;
  const { has_secret, is_endless } = practice.progress.peek();
  const [isRanked, setRanked] = useState(!has_secret && !is_endless);
  useLayoutEffect(() => {
    practice.setRanked(isRanked);
    return () => practice.setRanked(false);
  }, [isRanked]);
  return (
    <>
      <button
        type="button"
        class="switch ranking-switch"
        aria-pressed={isRanked}
        onClick={() => setRanked(!isRanked)}
      >
        {t("coach.ranking")}
      </button>
      {hasMoves && !halted ? (
        <CompareTable practice={practice} ranking={isRanked ? (advice?.moves ?? []) : null} />
      ) : (
        <p class="about empty-note">{t("no_moves")}</p>
      )}
    </>
  );
}
