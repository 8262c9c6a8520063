// Has the coach review finished games, one after another, while a screen without a game is up.
import { useLayoutEffect, useState } from "preact/hooks";
import { core, news, page, runCommands, text } from "../core/core";
import { withRows } from "../storage/history";

/** Gives a number that rises with each change to the log, and whether one is under way. */
export function useIdleReviews(): { reviewed: number; isBusy: boolean } {
  const [state, setState] = useState({ reviewed: 0, isBusy: false });
  useLayoutEffect(() => {
    let isOpen = true;
    let isWaiting = false;
    const startNext = async (reviewed: number): Promise<void> => {
      const id = await withRows(() => text(core.idle_choose_game(page)));
      if (id) {
        await withRows(() => isOpen && core.idle_review(page, id), id);
      }
      isWaiting = core.idle_is_reviewing(page);
      setState({ reviewed, isBusy: isWaiting });
    };
    let count = 1;
    const stopWatching = news.subscribe(() => {
      if (isWaiting && !core.idle_is_reviewing(page)) {
        isWaiting = false;
        void startNext(++count);
      }
    });
    void startNext(count);
    return () => {
      isOpen = false;
      stopWatching();
      core.idle_stop(page);
      runCommands();
    };
  }, []);
  return state;
}
