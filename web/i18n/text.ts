// Words and numbers in the player's language. The words themselves are in the JSON files.

import type { Reason } from "../coach/answers";
import type { CoreError } from "../core/core";
import { currentBook, type Key, language, loadMoreWords } from "./language";

export { type Key, language };

type Values = Record<string, string | number>;

/** `{s}` is a plural's ending, which goes by the blank before it. */
function fill(text: string, values: Values): string {
  let last = "";
  return text.replace(/\{(\w+)\}/g, (_, name: string) => {
    last = String(name === "s" && last !== "1" ? "s" : (values[name] ?? ""));
    return last;
  });
}

export function t(key: Key, values: Values = {}): string {
  return fill(currentBook().words[key] ?? key, values);
}

/** The words for a name that the core gave, such as a mode or a statistic. */
export function named(group: string, name: string, values: Values = {}): string {
  const key = `${group}.${name}`;
  return key in currentBook().words ? t(key as Key, values) : name;
}

/** In Japanese a line must not end between a number and its counter. */
export function keepCounters(text: string): string {
  return language.value === "ja" ? text.replace(/(\d) /g, "$1\u00A0") : text;
}

export function describeReasons(reasons: Reason[]): string {
  const sentences = reasons.map(({ code, numbers }) =>
    named("why", code, Object.fromEntries(numbers.entries())),
  );
  return keepCounters(sentences.join(language.value === "ja" ? "" : " "));
}

/** In English, for the moment that its translation may take to load. */
export function describeError(error: CoreError): string {
  const { errors } = currentBook();
  if (!errors && language.value !== "en") {
    loadMoreWords().catch(() => {});
  }
  const translation = errors?.[error.format];
  const cause = translation
    ? fill(translation, Object.fromEntries(error.details.entries()))
    : error.message;
  return error.line > 0 ? t("error.at_line", { line: error.line, cause }) : cause;
}

// Both languages group digits in threes with commas. Intl.NumberFormat would do it, but setting
// it up takes a tenth of the page's time to load.
const BETWEEN_THOUSANDS = /\B(?=(\d{3})+(?!\d))/g;

export function formatNumber(value: number): string {
  return String(Number(value.toFixed(3))).replace(BETWEEN_THOUSANDS, ",");
}

/** As 1:05.32, with `decimals` digits after the point. */
export function formatTime(milliseconds: number, decimals: number): string {
  const minutes = Math.floor(milliseconds / 60_000);
  const seconds = String(Math.floor(milliseconds / 1000) % 60).padStart(2, "0");
  const fraction = String(milliseconds % 1000).padStart(3, "0");
  return `${minutes}:${seconds}${decimals > 0 ? `.${fraction.slice(0, decimals)}` : ""}`;
}

export function formatBest(best: number, isRace: boolean): string {
  if (best === 0) {
    return "–";
  }
  return isRace ? formatTime(best, 2) : formatNumber(best);
}

// Setting one up costs far more than using it.
const dates: Record<string, Intl.DateTimeFormat> = {};

/** A moment in milliseconds since 1970 began, by the player's clock. */
export function formatDate(time: number): string {
  dates[language.value] ??= new Intl.DateTimeFormat(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return dates[language.value]?.format(time) ?? "";
}

export function formatSize(size: string): string {
  return size.replaceAll("x", "×");
}
