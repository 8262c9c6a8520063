// The cube's fanfare for a new top tile: the tile in a burst of rays, and the way on to the goal.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { catalogue } from "../core/core";
import { Kind, type Sprite } from "../core/sprite";
import { formatNumber, t } from "../i18n/text";
import { type Presenter, usePainter } from "./presenter";
import { tileFace } from "./tile-art";

const RUNGS = 7;
const CONFETTI = 18;

export function isMilestone({ kind, value }: Sprite): boolean {
  return kind === Kind.Callout && ["top_tile", "goal"].includes(catalogue.callouts[value] ?? "");
}

// The last tiles up to the goal, or beyond it up to this one.
function Ladder({ power, goal }: { power: number; goal: number }): JSX.Element {
  const top = Math.max(power, goal);
  const rungs = Array.from({ length: Math.min(RUNGS, top) }, (_, index) => top - index).reverse();
  return (
    <span class="ladder">
      {rungs.map((rung) => (
        <i key={rung} style={rung <= power ? { background: tileFace(rung).ground } : undefined} />
      ))}
      {formatNumber(2 ** top)}
    </span>
  );
}

export function Milestone({ presenter }: { presenter: Presenter }): JSX.Element {
  const banner = useRef<HTMLDivElement>(null);
  const [tile, setTile] = useState(0);
  usePainter(
    presenter,
    () => (scene) => {
      const sprite = scene.sprites.find(isMilestone);
      setTile(sprite?.detail ?? 0);
      if (sprite && banner.current) {
        banner.current.style.cssText = `opacity:${sprite.opacity};--size:${sprite.width};--rise:${sprite.y}`;
      }
    },
    [],
  );
  return (
    <div class="milestone" ref={banner} aria-hidden="true">
      {tile > 0 && <Banner tile={tile} goal={presenter.status.peek().gauges.goal ?? tile} />}
    </div>
  );
}

function Banner({ tile, goal }: { tile: number; goal: number }): JSX.Element {
  const power = Math.round(Math.log2(tile));
  const { ground, ink, label, labelSize } = tileFace(power);
  const isGoal = tile === goal;
  return (
    <div class={isGoal ? "banner won" : "banner"} style={{ "--ground": ground }}>
      {Array.from({ length: CONFETTI }, (_, index) => (
        <b
          key={index}
          style={{ "--turn": index / CONFETTI, color: tileFace(3 + (index % 9)).ground }}
        />
      ))}
      <span class="tile" style={{ "--label": labelSize, color: ink }}>
        {label}
      </span>
      <span>
        {isGoal ? t("callout.goal", { number: formatNumber(tile) }) : t("cube.new_top_tile")}
        <Ladder power={power} goal={Math.round(Math.log2(goal))} />
      </span>
    </div>
  );
}
