// On a board's wall, a measure of the garbage that is yet to land on it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Presenter, usePainter } from "./presenter";

/** How much of the pending garbage is about to land. */
export function useGarbageDue(presenter: Presenter): number {
  const [due, setDue] = useState(0);
  usePainter(presenter, () => (scene) => setDue(scene.due), []);
  return due;
}

export function GarbageMeter({ presenter }: { presenter: Presenter }): JSX.Element | null {
  const { garbage } = presenter.status.value.gauges;
  const due = useGarbageDue(presenter);
  if (garbage === undefined) {
    return null;
  }
  const { columns, rows } = presenter.scene;
  // Nuisance fills a row with so many stones, and garbage comes in whole lines.
  const aRow = presenter.session.game === "stones" ? columns : 1;
  const style = (amount: number) => ({ "--height": Math.min(amount / aRow, rows) });
  return (
    <div class="meter" aria-hidden="true">
      <div class="pending" style={style(garbage)} />
      <div class="due" style={style(due)} />
    </div>
  );
}
