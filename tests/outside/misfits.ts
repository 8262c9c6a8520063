// Runs in the page. Describes whatever leaves the window, overlaps, scrolls, is cut short or
// is too small to read.
export function misfits(): string[] {
  const PARTS =
    ".bar > :not(.spacer), .arena .board, .meter, .panel, .plate, .legend, .side > button, .pad button, .solid, .layer, " +
    ".cube-arena .mode-picker, :is(.cube-commands, .view-tools, .move-buttons) > *, .game-card, " +
    ".more > *, .captions h2, " +
    ".exercise aside, .coach-strip, .goal-strip, .toolbar, .desk, .verdict, .replay .console";
  const TEXT_BOXES = "button, a, .panel, .card, .field, caption, dt, .legend span, .screen";
  const SLACK = 1;
  const SMALLEST_GHOST = 60;
  const SMALLEST_TEXT = 11;
  const all = (selector: string) =>
    [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const name = (element: Element) => `${element.className} "${element.textContent?.slice(0, 20)}"`;
  const juts = (inner: DOMRect, outer: DOMRect) =>
    Math.max(outer.left - inner.left, inner.right - outer.right) > SLACK ||
    Math.max(outer.top - inner.top, inner.bottom - outer.bottom) > inner.height / 4;
  const overlap = (a: DOMRect, b: DOMRect) =>
    Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > SLACK;
  const faults: string[] = [];
  const parts = all(PARTS);
  for (const [at, part] of parts.entries()) {
    const box = part.getBoundingClientRect();
    if (Math.max(-box.left, -box.top, box.right - innerWidth, box.bottom - innerHeight) > SLACK) {
      faults.push(`${name(part)} leaves the window`);
    }
    for (const other of parts.slice(0, at)) {
      if (overlap(box, other.getBoundingClientRect())) {
        faults.push(`${name(part)} overlaps ${name(other)}`);
      }
    }
  }
  for (const card of all(".overlay .card")) {
    const box = card.getBoundingClientRect();
    if (all(".bar > :not(.spacer)").some((part) => overlap(box, part.getBoundingClientRect()))) {
      faults.push("the bar is over the card");
    }
  }
  for (const element of all("html, .card, .side, .legend, .flat-room, .game-card, .segments")) {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = element;
    if (Math.max(scrollWidth - clientWidth, scrollHeight - clientHeight) > SLACK) {
      faults.push(`${name(element)} is too small for what it holds`);
    }
  }
  for (const ghost of all(".panel.ghost canvas")) {
    if (ghost.clientHeight < SMALLEST_GHOST) {
      faults.push(`the ghost is ${ghost.clientHeight} px high`);
    }
  }
  const range = document.createRange();
  // A name that a player has given ends in an ellipsis if it must.
  const NAMES = ".online :is(.plate h2, thead th, bdi)";
  for (const element of all(`body :not(.unseen, noscript, svg *, .callout, ${NAMES})`)) {
    // What is in a list that scrolls may lie beyond the window.
    const isInList = element.closest(".desk-page, .exercise aside, .study, .plan-line") !== null;
    const box = element
      .closest(isInList ? "button, a, .panel" : TEXT_BOXES)
      ?.getBoundingClientRect();
    for (const text of [...element.childNodes].filter((node) => node instanceof Text)) {
      range.selectNode(text);
      if (box?.height && [...range.getClientRects()].some((line) => juts(line, box))) {
        faults.push(`${name(element)} is cut short`);
      }
    }
  }
  // A tile's number is sized to its face.
  for (const element of all("body :not(.unseen, noscript, .tile)")) {
    const hasText = [...element.childNodes].some((it) => it instanceof Text && it.data.trim());
    const scale = element instanceof SVGTextElement ? (element.getScreenCTM()?.a ?? 1) : 1;
    const size = hasText && scale * Number.parseFloat(getComputedStyle(element).fontSize);
    if (size !== false && size < SMALLEST_TEXT) {
      faults.push(`${name(element)} has text of ${size} px`);
    }
  }
  return faults;
}
