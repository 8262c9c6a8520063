// What came of a deletion, an import or an export, with the way to undo a deletion.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { core, page, runCommands } from "../core/core";
import { formatNumber, t } from "../i18n/text";
import { historyIsStored } from "../storage/history";
import { retryUnsaved } from "../storage/store";
import { IconButton } from "../ui/icons";

export interface Outcome {
  tell: (words: string) => void;
  /** Takes a deletion that is under way, which gives the number of games. */
  delete: (deleting: Promise<number>) => Promise<void>;
  toast: JSX.Element;
}

export function useOutcome(onChange: () => void): Outcome {
  const [words, setWords] = useState("");
  const canUndo = core.page_can_undo_deletion(page);
  const undo = async (): Promise<void> => {
    const isBack = core.page_undo_deletion(page);
    runCommands();
    setWords(t(isBack && (await historyIsStored()) ? "delete.undone" : "delete.not_undone"));
    onChange();
  };
  return {
    tell: setWords,
    delete: async (deleting) => {
      const games = formatNumber(await deleting);
      const isStored = await historyIsStored();
      retryUnsaved();
      setWords(t(isStored ? "delete.done" : "delete.not_stored", { games }));
      onChange();
    },
    toast: (
      <div class="outcome" role="status">
        {words && (
          <div class="toast">
            {words}
            {canUndo && (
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
