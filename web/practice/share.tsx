// Positions in and out: as text, as a link to this page, and as the community's links.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type CoreError, core, type OrError, parse } from "../core/core";
import { describeError, named, t } from "../i18n/text";
import { CopyButton } from "../ui/copy-button";
import { parseRoute, positionLink } from "../ui/route";
import type { Practice } from "./practice";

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

// The address that opens pasted text, or why there is none.
function linkToPasted(pasted: string): string | CoreError {
  const ownLink = findOwnLink(pasted);
  const { page, query } = parseRoute(ownLink);
  const position = query.get("position");
  if (position === null && (page === "practice" || page === "replay")) {
    return ownLink;
  }
  const read = parse<OrError<{ text: string }>>(core.pasted_text(position ?? pasted));
  return read.error ?? positionLink(read.text);
}

/** Opens pasted text in the arena, or says why not and leaves the board as it was. */
export function loadPasted(pasted: string): string {
  const link = linkToPasted(pasted);
  if (typeof link !== "string") {
    return describeError(link);
  }
  // The same address again would open nothing.
  location.assign(link === location.hash ? `${link}&again` : link);
  return "";
}

export function SharePanel({ practice }: { practice: Practice }): JSX.Element {
  const { game } = practice.session;
  const { revision, has_links } = practice.summary.value;
  const [draft, setDraft] = useState("");
  const [problem, setProblem] = useState("");
  useLayoutEffect(() => setDraft(practice.text()), [revision]);
  const communityLink = (): string => {
    const link = practice.communityLink();
    if (typeof link !== "string") {
      throw new Error(describeError(link));
    }
    return link;
  };
  // A whole position replaces the one in the box, rather than landing in the middle of it.
  const replaceDraft = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (typeof linkToPasted(pasted) === "string") {
      event.preventDefault();
      setDraft(pasted);
      setProblem("");
    }
  };
  return (
    <div class="share">
      <label>
        <span class="about">{t("share.about")}</span>
        <textarea
          rows={9}
          spellcheck={false}
          value={draft}
          aria-invalid={problem !== ""}
          onInput={(event) => setDraft(event.currentTarget.value)}
          onPaste={replaceDraft}
        />
      </label>
      {problem && <small role="alert">{problem}</small>}
      <button type="button" class="primary" onClick={() => setProblem(loadPasted(draft))}>
        {t("share.load")}
      </button>
      <CopyButton label={t("share.copy_text")} text={() => practice.text()} />
      <CopyButton
        label={t("share.copy_link")}
        text={() => new URL(positionLink(practice.text()), location.href).href}
      />
      {has_links && <CopyButton label={named("share.copy_as", game)} text={communityLink} />}
      <a class="button" href={positionLink(practice.text(), game)}>
        {t("share.play")}
      </a>
    </div>
  );
}
