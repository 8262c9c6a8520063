// The words that float over a board: points, chains, spins, levels.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { catalogue } from "../core/core";
import { Kind, type Sprite } from "../core/sprite";
import { formatNumber, named } from "../i18n/text";
import { elementPool } from "./pool";
import { type Presenter, usePainter } from "./presenter";

function wordsFor(name: string, number: number): string {
  const lines = name.endsWith("spin") ? named("callout.lines", String(Math.min(number, 3))) : "";
  return named("callout", name, { number: formatNumber(number), lines }).trim();
}

function update(element: HTMLElement, sprite: Sprite, last: Sprite | undefined): void {
  if (sprite.value !== last?.value || sprite.detail !== last.detail) {
    const name = catalogue.callouts[sprite.value] ?? "";
    element.className = `callout ${name}`;
    element.dataset.words = wordsFor(name, sprite.detail);
    element.textContent = element.dataset.words;
  }
  element.style.cssText = `--x:${sprite.x};--y:${sprite.y};--size:${sprite.width};opacity:${sprite.opacity}`;
}

interface Props {
  presenter: Presenter;
  /** Those that are shown in another way. */
  except?: (callout: Sprite) => boolean;
}

export function Callouts({ presenter, except }: Props): JSX.Element {
  const layer = useRef<HTMLDivElement>(null);
  usePainter(presenter, () => {
    const place = elementPool(layer.current, () => document.createElement("div"), update);
    return (scene) =>
      place(scene.sprites.filter((sprite) => sprite.kind === Kind.Callout && !except?.(sprite)));
  }, []);
  return <div class="callouts" ref={layer} aria-hidden="true" />;
}
