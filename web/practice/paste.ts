// Opens whatever is pasted: a position, a study, a community's link or one of this page's own.
import { type CoreError, core, type OrError, parse } from "../core/core";
import { describeError } from "../i18n/text";
import { openFile } from "../replay/source";
import { parseRoute, positionLink } from "../ui/route";

// What is longer is handed over as a file is, and stays out of the address.
const LONGEST_IN_ADDRESS = 8000;
const ZERO_WIDTH = /[\u00AD\u200B-\u200F\u2060\uFEFF]/g;
// A line break, with any quote marks, before something that is no ordinary word.
const WRAP = / ?\r?\n[> ]*(?=[\w.-]*(?:[%\d_]|[a-z][A-Z]))/g;

// The part from "#" of a link to this page, wherever it stands in a message; or "".
function findOwnLink(pasted: string): string {
  // Position text may mention one in a comment.
  if (/^[> \t]*board\s*:/im.test(pasted)) {
    return "";
  }
  const text = pasted.replace(ZERO_WIDTH, "");
  const isLong = /[?&](?:position|z)=/.test(text);
  // Full-width letters and "×" may be in a link that was typed, but kana and kanji end it.
  const link = /#\/\w+\?[^\s<>"|\]\u3000-\u9FFF！），？]+/;
  return link.exec(isLong ? text.replace(WRAP, "") : text)?.[0] ?? "";
}

function goTo(link: string): void {
  // The same address again would open nothing.
  location.assign(link === location.hash ? `${link}&again` : link);
}

/** How to open pasted text, or why it cannot be. */
export function readPasted(pasted: string): (() => void) | CoreError {
  const ownLink = findOwnLink(pasted);
  const { page, query } = parseRoute(ownLink);
  const position = query.get("position");
  if (position === null && (page === "practice" || page === "replay")) {
    return () => goTo(ownLink);
  }
  const source = position ?? pasted;
  const bytes = new TextEncoder().encode(source);
  const read = parse<OrError<{ text?: string }>>(core.pasted_text(bytes));
  if (read.error) {
    return read.error;
  }
  const text = read.text ?? `${new TextDecoder().decode(bytes)}\n`;
  return text.length > LONGEST_IN_ADDRESS
    ? () => openFile(new Blob([bytes]), "practice")
    : () => goTo(positionLink(text));
}

/** Opens pasted text in the arena, or says why not and leaves the board as it was. */
export function loadPasted(pasted: string): string {
  const open = readPasted(pasted);
  if (typeof open !== "function") {
    return describeError(open);
  }
  open();
  return "";
}
