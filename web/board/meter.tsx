// Beside a board, a measure of the garbage that is yet to land on it.
import type { JSX } from "preact";
import type { Presenter } from "./presenter";

// A wave this many moves away or fewer is about to land.
const IMMINENT = 3;

export function GarbageMeter({ presenter }: { presenter: Presenter }): JSX.Element | null {
  const { garbage, wave_in } = presenter.status.value.gauges;
  if (garbage === undefined) {
    return null;
  }
  const { columns, rows } = presenter.scene;
  // Nuisance fills a row with so many stones, and garbage comes in whole lines.
  const height = presenter.session.game === "stones" ? garbage / columns : garbage;
  return (
    <div class={`meter ${(wave_in ?? Infinity) <= IMMINENT ? "imminent" : ""}`} aria-hidden="true">
      <div style={{ "--height": Math.min(height, rows) }} />
    </div>
  );
}
