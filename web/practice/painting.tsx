// Paints the cells of the board inside it, by pointer or with a cursor that the arrow keys move.
// A cell is any element with data-cell="x y z".
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Layer, type Scene, spritesIn } from "../core/sprite";
import { describeError, t } from "../i18n/text";
import type { Practice, Spot } from "./practice";

interface Stroke {
  name: string;
  brush: number;
  last?: Spot;
}

const ERASER = 0;
const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** The cells of a board that has none of its own in the page. */
export function PaintCells({ scene }: { scene: Scene }): JSX.Element {
  const rows = scene.rows + scene.headroom;
  return (
    <div class="paint-cells" style={{ "--columns": scene.columns }}>
      {Array.from({ length: scene.columns * rows }, (_, index) => {
        const cell = `${index % scene.columns} ${rows - 1 - Math.floor(index / scene.columns)} 0`;
        return <div key={cell} data-cell={cell} />;
      })}
    </div>
  );
}

function spotUnder(event: PointerEvent): Spot | undefined {
  const under = document.elementFromPoint(event.clientX, event.clientY);
  const cell = under?.closest<HTMLElement>("[data-cell]")?.dataset.cell;
  return cell?.split(" ").map(Number) as Spot | undefined;
}

// Sideways, the cursor runs on from one layer into the next.
function moved([x, y, z]: Spot, [dx, dy]: [number, number], scene: Scene): Spot {
  const clamp = (value: number, count: number): number => Math.min(Math.max(value, 0), count - 1);
  const across = clamp(z * scene.columns + x + dx, scene.columns * scene.layers);
  const row = clamp(y + dy, scene.rows + scene.headroom);
  return [across % scene.columns, row, Math.floor(across / scene.columns)];
}

interface Props {
  practice: Practice;
  brush: number;
  onProblem: (problem: string) => void;
  children: ComponentChildren;
}

export function Painting({ practice, brush, onProblem, children }: Props): JSX.Element {
  const { presenter } = practice;
  const { brushes } = presenter.session.info;
  const frame = useRef<HTMLDivElement>(null);
  const stroke = useRef<Stroke | null>(null);
  const [cursor, setCursor] = useState<Spot>([0, 0, 0]);
  void practice.summary.value; // The scene changes with it.
  useLayoutEffect(() => {
    const cell = frame.current?.querySelector(`[data-cell="${cursor.join(" ")}"]`);
    cell?.setAttribute("data-cursor", "");
    return () => cell?.removeAttribute("data-cursor");
  });

  const brushAt = ([x, y, z]: Spot): number => {
    const here = spritesIn(presenter.scene, Layer.Board).filter(
      (at) => at.x === x && at.y === y && at.z === z,
    );
    const index = brushes.findIndex(({ kind, value }) =>
      here.some((at) => at.kind === kind && at.value === value),
    );
    return Math.max(index, ERASER);
  };
  // Painting a cell with what it already holds rubs it out.
  const brushFor = (spot: Spot): number => (brushAt(spot) === brush ? ERASER : brush);
  const paint = (spot: Spot | undefined, drag: Stroke | null): void => {
    if (spot && drag) {
      // A quick drag skips cells, and the core fills those in.
      const from = drag.last?.[2] === spot[2] ? drag.last : spot;
      const error = practice.paint(brushes[drag.brush]?.name ?? "", drag.name, from, spot);
      onProblem(error ? describeError(error) : "");
    }
    if (drag) {
      drag.last = spot;
    }
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = STEPS[event.code];
    if (step) {
      setCursor(moved(cursor, step, presenter.scene));
    } else if (/^(Space|Enter|Delete|Backspace)$/.test(event.code)) {
      const erases = !/^(Space|Enter)$/.test(event.code);
      paint(cursor, { name: "", brush: erases ? ERASER : brushFor(cursor) });
    } else {
      return;
    }
    event.preventDefault();
    // Backspace would undo as well.
    event.stopPropagation();
  };
  const [x, y, z] = cursor;
  const content = brushAt(cursor) === ERASER ? t("cube.empty") : brushes[brushAt(cursor)]?.name;
  return (
    <div
      class="painting"
      ref={frame}
      role="application"
      aria-label={t("editor.board")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keys itself
      tabIndex={0}
      onKeyDown={onKeyDown}
      onPointerDown={(event) => {
        const spot = spotUnder(event);
        event.currentTarget.setPointerCapture(event.pointerId);
        const chosen = spot ? brushFor(spot) : brush;
        stroke.current = {
          name: String(event.timeStamp),
          brush: event.button === 0 ? chosen : ERASER,
        };
        paint(spot, stroke.current);
      }}
      onPointerMove={(event) => paint(spotUnder(event), stroke.current)}
      onLostPointerCapture={() => {
        stroke.current = null;
      }}
      onContextMenu={(event) => event.preventDefault()}
    >
      {children}
      <p class="unseen" aria-live="polite">
        {t(presenter.scene.layers > 1 ? "editor.cursor_in_layer" : "editor.cursor", {
          column: x + 1,
          row: y + 1,
          layer: z + 1,
          content: content ?? "",
        })}
      </p>
    </div>
  );
}
