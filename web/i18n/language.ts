// Which language the page speaks. Each language's words are a part, loaded when it is chosen.
import { computed, signal } from "@preact/signals";
import enStart from "../../words/en/start.json";
import jaStart from "../../words/ja/start.json";
import { settings } from "../storage/settings";
import { reportingFailure } from "../ui/notices";
import type { words as english } from "./en";
import type { more } from "./en-more";

export type Key = keyof typeof english | keyof typeof more;
export type Language = "en" | "ja";

type Words = Record<string, string>;

interface Book {
  words: Words;
  /** Absent until the words that a start does without are loaded. */
  errors?: Words;
}

const BOOKS: Record<Language, () => Promise<Book>> = {
  en: () => import(/* webpackChunkName: "en" */ "./en"),
  ja: () => import(/* webpackChunkName: "ja" */ "./ja"),
};

const MORE: Record<Language, () => Promise<{ more: Words; errors: Words }>> = {
  en: () => import(/* webpackChunkName: "en-more" */ "./en-more"),
  ja: () => import(/* webpackChunkName: "ja-more" */ "./ja-more"),
};

let wantsMore = false;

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
  const [first, later] = await Promise.all([BOOKS[code](), wantsMore ? MORE[code]() : undefined]);
  const book = { errors: later?.errors, words: { ...first.words, ...later?.more } };
  // The player may have chosen again meanwhile.
  if (code === wanted.value || !loaded.value) {
    loaded.value = { language: code, book };
  }
}

let loading: Promise<void> | undefined;

/** Adds the words that a start does without to this language, and to any that is chosen later. */
export function loadMoreWords(): Promise<void> {
  wantsMore = true;
  loading ??= reportingFailure(load(wanted.value)).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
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
