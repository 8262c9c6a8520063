// Keeps one element for each sprite of a frame, and touches only what has changed.
import { isSameSprite, type Sprite } from "../core/sprite";

/** Returns a function that shows sprites in `parent`. `update` is told what the element last was. */
export function elementPool<Made extends Element>(
  parent: Element | null,
  create: () => Made,
  update: (element: Made, sprite: Sprite, last: Sprite | undefined) => void,
): (sprites: Sprite[]) => void {
  const shown: { element: Made; last?: Sprite }[] = [];
  parent?.replaceChildren();
  return (sprites) => {
    for (const { element } of shown.splice(sprites.length)) {
      element.remove();
    }
    sprites.forEach((sprite, index) => {
      const entry = shown[index] ?? { element: create() };
      if (!isSameSprite(sprite, entry.last)) {
        update(entry.element, sprite, entry.last);
        entry.last = sprite;
      }
      if (index === shown.length) {
        shown.push(entry);
        parent?.append(entry.element);
      }
    });
  };
}
