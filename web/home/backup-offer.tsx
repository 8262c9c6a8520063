// Where the browser has not promised to keep the storage, a player with much to lose is told.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { core, page, runCommands } from "../core/core";
import { t } from "../i18n/text";
import { countPastGames } from "../storage/history";

async function wantsBackup(): Promise<boolean> {
  const isSafe = await navigator.storage?.persisted();
  return !isSafe && core.player_wants_backup(page, await countPastGames());
}

export function BackupOffer(): JSX.Element | null {
  const [isDue, setDue] = useState(false);
  useLayoutEffect(() => void wantsBackup().then(setDue), []);
  const decline = async (): Promise<void> => {
    core.player_decline_backup(page, await countPastGames());
    runCommands();
    setDue(false);
  };
  return isDue ? (
    <aside class="toast backup-offer">
      <p>{t("backup.offer")}</p>
      <a class="button quiet" href="#/history?export">
        {t("export")}
      </a>
      <button type="button" class="quiet" onClick={decline}>
        {t("backup.later")}
      </button>
    </aside>
  ) : null;
}
