// Positions in and out: as text, as a link to this page, and as the community's links.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Arena } from "../../core/arena";
import { describeError, t } from "../../i18n/text";
import type { Practice } from "../../play/practice";
import { useSignal } from "../../signal";
import { CopyButton } from "../copy-button";
import { parseRoute } from "../route";
import { positionLink } from "./address";

/** Opens pasted text in the arena, or says why not and leaves the board as it was. */
export function loadPasted(pasted: string): string {
  const ownLink = /^\s*\S*(#\/\w+\?\S+)\s*$/.exec(pasted)?.[1];
  const arena = Arena.open(parseRoute(ownLink ?? "").query.get("position") ?? pasted);
  if (!(arena instanceof Arena)) {
    return describeError(arena);
  }
  const link = positionLink(arena.text());
  arena.table.free();
  // The same address again would open nothing.
  location.assign(link === location.hash ? `${link}&again` : link);
  return "";
}

export function SharePanel({ practice }: { practice: Practice }): JSX.Element {
  const { arena } = practice;
  const { game, info } = arena.table;
  const { revision } = useSignal(practice.summary);
  const [draft, setDraft] = useState("");
  const [problem, setProblem] = useState("");
  useLayoutEffect(() => setDraft(arena.text()), [revision]);
  const communityLink = (): string => {
    const link = arena.communityLink();
    if (typeof link !== "string") {
      throw new Error(describeError(link));
    }
    return link;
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
        />
      </label>
      {problem && <small role="alert">{problem}</small>}
      <button type="button" class="primary" onClick={() => setProblem(loadPasted(draft))}>
        {t("share.load")}
      </button>
      <CopyButton label={t("share.copy_text")} text={() => arena.text()} />
      <CopyButton
        label={t("share.copy_link")}
        text={() => new URL(positionLink(arena.text()), location.href).href}
      />
      {info.link_format && (
        <CopyButton label={t("share.copy_as", { format: info.link_format })} text={communityLink} />
      )}
      <a class="button" href={positionLink(arena.text(), game)}>
        {t("share.play")}
      </a>
    </div>
  );
}
