// Naming and keeping the study, and the list of those that are kept.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { core, page } from "../core/core";
import { ignoreDoubleClick } from "../history/outcome";
import { formatDate, named, t } from "../i18n/text";
import { IconButton } from "../ui/icons";
import { usePaging } from "../ui/paging";
import { studyLink } from "./address";
import type { Practice } from "./practice";
import { keptStudies } from "./study";

const PAGE = 10;

export function Keeping({ practice: { study } }: { practice: Practice }): JSX.Element {
  const { title, kept_as, is_unsaved } = study.summary.value;
  const [typed, setTyped] = useState(title);
  const [changes, setChanges] = useState(0);
  const [canUndo, setCanUndo] = useState(false);
  const paging = usePaging(PAGE);
  const kept = useMemo(keptStudies, [kept_as, title, changes]);
  const changed = (isDeletion: boolean): void => {
    setCanUndo(isDeletion);
    setChanges(changes + 1);
  };
  const keep = (event: Event): void => {
    event.preventDefault();
    study.keep(typed);
    changed(false);
  };
  const isKept = kept_as !== null && !is_unsaved && typed.trim() === title.trim();
  return (
    <section class="course keeping" aria-label={t("study.kept")}>
      <form class="typed" onSubmit={keep}>
        <input
          type="text"
          value={typed}
          aria-label={t("study.name")}
          placeholder={t("study.name")}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit" disabled={isKept}>
          {t(isKept ? "study.is_kept" : "study.keep")}
        </button>
        {is_unsaved && <small role="alert">{t("study.unsaved")}</small>}
      </form>
      {kept.length > 0 && (
        <h3>
          {t("study.kept")}
          <span>{kept.length}</span>
        </h3>
      )}
      <ul onClickCapture={ignoreDoubleClick}>
        {kept.slice(0, paging.count).map(({ id, game, title: name, changed_at }) => (
          <li key={id}>
            <a href={studyLink(id)} aria-current={id === kept_as}>
              <span class="remark">{name || t("study.unnamed")}</span>
              <small>{`${named("game", game)} · ${formatDate(changed_at)}`}</small>
            </a>
            <IconButton
              icon="bin"
              label={t("study.delete", { name: name || t("study.unnamed") })}
              onClick={() => changed(study.delete(id))}
            />
          </li>
        ))}
      </ul>
      {paging.button(kept.length)}
      {canUndo && (
        <button type="button" onClick={() => changed(!core.page_undo_deletion(page))}>
          {t("delete.undo_last")}
        </button>
      )}
    </section>
  );
}
