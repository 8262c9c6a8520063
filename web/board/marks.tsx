// What the coach points at on a board: links, triggers, holes, slots, merges and pairs.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { catalogue } from "../core/core";
import { Kind, type Scene, type Sprite } from "../core/sprite";
import { elementPool } from "./pool";
import { type Presenter, usePainter } from "./presenter";

interface Props {
  presenter: Presenter;
  /** Where a layer's top left corner is, in pixels, on a board that has layers. */
  cornerOf?: (z: number) => [number, number];
}

export function marksOf(scene: Scene): Sprite[] {
  return scene.sprites.filter(({ kind }) => kind === Kind.Mark);
}

export function markName(mark: Sprite): string {
  return catalogue.marks[mark.value] ?? "";
}

export function Marks({ presenter, cornerOf }: Props): JSX.Element {
  const layer = useRef<HTMLDivElement>(null);
  usePainter(presenter, () => {
    const create = (): HTMLElement => document.createElement("div");
    const place = elementPool(layer.current, create, (element, mark) => {
      const name = markName(mark);
      const [left, top] = cornerOf?.(mark.z) ?? [0, 0];
      const row = presenter.scene.rows - 1 - mark.y;
      element.className = `board-mark ${name} ${name === "trigger" ? `colour-${mark.detail}` : ""}`;
      element.textContent = { link: String(mark.detail), guide: "ABC"[mark.detail] }[name] ?? "";
      element.style.cssText = `left:${left}px;top:${top}px;--x:${mark.x};--y:${row};opacity:${mark.opacity}`;
    });
    return (scene) => place(marksOf(scene));
  }, [cornerOf]);
  return <div class="board-marks" ref={layer} aria-hidden="true" />;
}
