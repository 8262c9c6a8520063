// What is on the study board outlives a reload, and a visit to another screen. It belongs to one
// entry of the tab's history, so that following a link again starts afresh.
import { core, page } from "../core/core";
import { notifyStorageFailure } from "../ui/notices";
import { type ArenaOptions, Practice } from "./practice";

const PREFIX = "tsubu.draft.";
const MOST_DRAFTS = 20;

interface Draft {
  address: string;
  lesson: string | null;
  options: ArenaOptions;
  study: string;
}

function draftKey(): string | undefined {
  return (history.state as { draft?: string } | null)?.draft;
}

function readDraft(): Draft | undefined {
  try {
    const draft = JSON.parse(sessionStorage.getItem(draftKey() ?? "") ?? "null") as Draft | null;
    return draft?.address === location.hash ? draft : undefined;
  } catch {
    return undefined;
  }
}

/** The board as it was left at this entry, if it was. */
export function openDraft(): Practice | undefined {
  const draft = readDraft();
  if (!draft) {
    return undefined;
  }
  const study = new TextEncoder().encode(draft.study);
  const lesson = core.lesson_named(draft.lesson ?? "");
  const practice = Practice.open(core.exercise_pasted(page, study, "", lesson, performance.now()));
  if (!(practice instanceof Practice)) {
    return undefined;
  }
  practice.setOptions({ ...draft.options, editing: false });
  return practice;
}

// The oldest drafts make room.
function writeDraft(key: string, draft: Draft): void {
  const others = Object.keys(sessionStorage)
    .filter((other) => other.startsWith(PREFIX) && other !== key)
    .sort();
  for (;;) {
    try {
      if (others.length < MOST_DRAFTS) {
        sessionStorage.setItem(key, JSON.stringify(draft));
        return;
      }
    } catch (error) {
      if (others.length === 0) {
        throw error;
      }
    }
    sessionStorage.removeItem(others.shift() ?? "");
  }
}

/** `address` gives the one that the board is at. The returned function saves once more, and stops. */
export function keepDraft(practice: Practice, address: () => string): () => void {
  const key = draftKey() ?? `${PREFIX}${Date.now()}`;
  history.replaceState({ draft: key }, "");
  const save = (): void => {
    const { lesson, retry } = practice.progress.peek();
    const { options } = practice.summary.peek();
    const { kept_as, is_unsaved } = practice.study.summary.peek();
    practice.study.flush();
    try {
      if (retry || (kept_as !== null && !is_unsaved)) {
        sessionStorage.removeItem(key);
      } else {
        writeDraft(key, {
          address: address(),
          lesson,
          options,
          study: practice.study.file("keep"),
        });
      }
    } catch (error) {
      // A board with nothing on it but what its address opens is no loss.
      if (!practice.study.summary.peek().is_one_position) {
        notifyStorageFailure(error);
      }
    }
  };
  const listening = new AbortController();
  addEventListener("pagehide", save, { signal: listening.signal });
  document.addEventListener("visibilitychange", save, { signal: listening.signal });
  return () => {
    listening.abort();
    save();
  };
}
