// A long list shows a page of itself, and more when asked.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/text";

interface Paging {
  count: number;
  reset: () => void;
  /** Nothing, once all are shown. */
  button: (total: number) => JSX.Element | false;
}

export function usePaging(size: number, first = size): Paging {
  const [count, setCount] = useState(first);
  return {
    count,
    reset: () => setCount(size),
    button: (total) =>
      total > count && (
        // Doubling reaches the end of any list in a few presses.
        <button type="button" class="quiet show-more" onClick={() => setCount(2 * count)}>
          {t("show_more")}
        </button>
      ),
  };
}
