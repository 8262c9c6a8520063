// Keeps one element for each sprite of a frame, and touches only what has changed.

/** Returns a function that shows a list of items in `parent`. */
export function elementPool<Item, Made extends Element>(
  parent: Element | null,
  create: () => Made,
  update: (element: Made, item: Item) => void,
): (items: Item[]) => void {
  const shown: { element: Made; last: string }[] = [];
  parent?.replaceChildren();
  return (items) => {
    for (const { element } of shown.splice(items.length)) {
      element.remove();
    }
    items.forEach((item, index) => {
      const entry = shown[index] ?? { element: create(), last: "" };
      const now = JSON.stringify(item);
      if (now !== entry.last) {
        entry.last = now;
        update(entry.element, item);
      }
      if (index === shown.length) {
        shown.push(entry);
        parent?.append(entry.element);
      }
    });
  };
}
