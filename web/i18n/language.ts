// Which language the page speaks. Each language's words are a part, loaded when it is chosen.
import { computed, signal } from "@preact/signals";
import enStart from "../../words/en/start.json";
import jaStart from "../../words/ja/start.json";
import { settings } from "../storage/settings";
import { reportingFailure } from "../ui/notices";
import type { words as english } from "./en";

export type Key = keyof typeof english;
export type Language = "en" | "ja";

interface Book {
  words: Record<Key, string>;
  errors: Record<string, string>;
}

const BOOKS: Record<Language, () => Promise<Book>> = {
  en: () => import(/* webpackChunkName: "en" */ "./en"),
  ja: () => import(/* webpackChunkName: "ja" */ "./ja"),
};

const REASONS: Record<Language, () => Promise<{ reasons: Record<string, string> }>> = {
  en: () => import(/* webpackChunkName: "en-reasons" */ "./en-reasons"),
  ja: () => import(/* webpackChunkName: "ja-reasons" */ "./ja-reasons"),
};

let wantsReasons = false;

function browserLanguage(): Language {
  const known = navigator.languages.find((tag) => /^(en|ja)\b/i.test(tag));
  return known?.toLowerCase().startsWith("ja") ? "ja" : "en";
}

const wanted = computed<Language>(() =>
  settings.language.value === "auto" ? browserLanguage() : settings.language.value,
);

const loaded = signal<{ language: Language; book: Book } | undefined>(undefined);

/** The language on screen, which changes only once the new one's words have arrived. */
export const language = computed(() => loaded.value?.language ?? wanted.value);

export function currentBook(): Book {
  if (!loaded.value) {
    throw new Error("No words have been loaded: wait for startLanguage().");
  }
  return loaded.value.book;
}

/** The few words for a page that cannot start, which need no part. */
export function startWords(): typeof enStart {
  return { en: enStart, ja: jaStart }[language.value];
}

async function load(code: Language): Promise<void> {
  const [first, coach] = await Promise.all([
    BOOKS[code](),
    wantsReasons ? REASONS[code]() : undefined,
  ]);
  const book = { errors: first.errors, words: { ...first.words, ...coach?.reasons } };
  // The player may have chosen again meanwhile.
  if (code === wanted.value || !loaded.value) {
    loaded.value = { language: code, book };
  }
}

let reasons: Promise<void> | undefined;

/** Adds the coach's reasons to this language, and to any that is chosen later. */
export function loadReasons(): Promise<void> {
  wantsReasons = true;
  reasons ??= reportingFailure(load(wanted.value)).catch((error: unknown) => {
    reasons = undefined;
    throw error;
  });
  return reasons;
}

/** Loads the chosen language, and from then on any other that is chosen. */
export async function startLanguage(): Promise<void> {
  await load(wanted.value);
  wanted.subscribe((code) => {
    if (code !== language.value) {
      void reportingFailure(load(code));
    }
  });
}
