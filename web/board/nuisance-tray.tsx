// Over the Stones board: the nuisance that is waiting to fall, and a bead for each pair until then.
// It keeps clear of the column where pairs enter.
import type { JSX } from "preact";
import { useGarbageDue } from "./meter";
import type { Presenter } from "./presenter";
import { NUISANCE, stoneParts } from "./stone-art";

export function NuisanceTray({ presenter }: { presenter: Presenter }): JSX.Element | null {
  const { garbage, wave_in = 0 } = presenter.status.value.gauges;
  const isDue = useGarbageDue(presenter) > 0;
  if (!garbage) {
    return null;
  }
  // A new key each pair, so that a wave which is due shudders once at each.
  return (
    <div class={isDue ? "tray due" : "tray"} key={wave_in} aria-hidden="true">
      <svg class={`colour-${NUISANCE}`} viewBox="-50 -50 100 100" aria-hidden="true">
        {stoneParts(NUISANCE, 0).map(([name, path]) => (
          <path key={name} class={name} d={path} />
        ))}
      </svg>
      {garbage}
      <span class="beads">
        {Array.from({ length: wave_in }, (_, index) => (
          <i key={index} />
        ))}
      </span>
    </div>
  );
}
