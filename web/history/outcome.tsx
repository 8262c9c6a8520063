// What came of a deletion, an import or an export, with the way to undo a deletion.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { core, page } from "../core/core";
import { formatNumber, t } from "../i18n/text";
import { historyIsStored, withReplays } from "../storage/history";
import { retryUnsaved } from "../storage/store";
import { IconButton } from "../ui/icons";

export interface Outcome {
  tell: (words: string) => void;
  /** Takes a deletion that is under way, which gives the number of games. */
  delete: (deleting: Promise<number>) => Promise<void>;
  toast: JSX.Element;
  /** For as long as there is a deletion to undo, and the toast does not offer that. */
  undoButton: JSX.Element | false;
}

/** A deleted row's place is taken by the next, which the second click would delete too. */
export function ignoreDoubleClick(event: MouseEvent): void {
  if (event.detail > 1) {
    event.stopPropagation();
  }
}

export function useOutcome(onChange: () => void): Outcome {
  const [words, setWords] = useState("");
  const [isOfDeletion, setOfDeletion] = useState(false);
  const canUndo = core.page_can_undo_deletion(page);
  const offersUndo = canUndo && isOfDeletion && words !== "";
  const undo = async (): Promise<void> => {
    const isBack = await withReplays(() => core.page_undo_deletion(page));
    setWords(t(isBack && (await historyIsStored()) ? "delete.undone" : "delete.not_undone"));
    onChange();
  };
  return {
    tell: (news) => {
      setOfDeletion(false);
      setWords(news);
    },
    undoButton: canUndo && !offersUndo && (
      <button type="button" onClick={undo}>
        {t("delete.undo_last")}
      </button>
    ),
    delete: async (deleting) => {
      const games = formatNumber(await deleting);
      const isStored = await historyIsStored();
      retryUnsaved();
      setOfDeletion(true);
      setWords(t(isStored ? "delete.done" : "delete.not_stored", { games }));
      onChange();
    },
    toast: (
      <div class="outcome" role="status">
        {words && (
          <div class="toast">
            {words}
            {offersUndo && (
              <button type="button" class="quiet" onClick={undo}>
                {t("delete.undo")}
              </button>
            )}
            <IconButton icon="close" label={t("close")} onClick={() => setWords("")} />
          </div>
        )}
      </div>
    ),
  };
}
