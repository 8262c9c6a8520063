// Endless practice: what it is, and its two switches.
import type { JSX } from "preact";
import { t } from "../i18n/text";
import type { Practice } from "./practice";

export function EndlessPanel({ practice }: { practice: Practice }): JSX.Element {
  const { marks_ready_chain } = practice.progress.value;
  return (
    <div class="lesson">
      <div class="choices">
        <button
          type="button"
          class="switch"
          aria-pressed={marks_ready_chain}
          onClick={() => practice.command("toggle_marks")}
        >
          {t("endless.marks")}
        </button>
        <button type="button" onClick={() => practice.command("deal_anew")}>
          {t("new_deal")}
        </button>
      </div>
      <h2>{t("endless")}</h2>
      <p>{t("endless.text")}</p>
    </div>
  );
}
