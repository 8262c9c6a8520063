// What the core asks of the browser.
import type { Imports } from "../../build/generated/page";
import { playCue, setMusic } from "../audio/player";
import { vibrateFor } from "../board/touch";
import { cancelSearch, startSearch } from "../coach/searches";
import {
  addPastGame,
  historyRows,
  isHistoryLoaded,
  readHistory,
  removeFromHistory,
} from "../storage/history";
import { fieldsOf, jsonFields, keyLines } from "../storage/replies";
import {
  keepStorage,
  readStored,
  storedUnder,
  tryWriteStored,
  writeOverUnreadable,
  writeStored,
} from "../storage/store";
import { type Notice, notify } from "../ui/notices";

export const host: Imports = {
  date_now: () => Date.now(),
  local_offset: (date) => new Date(date).getTimezoneOffset() * -60_000,
  random_seed: () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0,
  show_notice: (notice) => notify(notice as Notice),
  start_search: startSearch,
  cancel_search: cancelSearch,
  play_sound: (kind, amount) => {
    playCue({ kind, amount });
    vibrateFor(kind);
  },
  set_music: setMusic,
  keep_storage: keepStorage,

  storage_get: readStored,
  storage_set: writeStored,
  storage_try_set: tryWriteStored,
  storage_remove: (key) => void writeStored(key, null),
  storage_keys: (prefix) => keyLines(storedUnder(prefix)),
  storage_replace_unreadable: writeOverUnreadable,
  history_get: readHistory,
  history_rows: (paths) => fieldsOf(historyRows(), paths),
  history_is_loaded: isHistoryLoaded,
  history_add: addPastGame,
  history_remove: removeFromHistory,
  json_fields: jsonFields,
};
