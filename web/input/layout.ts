// Which character is on which key. Only Chromium tells, and only in a secure context, so each key
// that is pressed also teaches, and the rest are guessed from the common layout that fits best.
import { computed } from "@preact/signals";
import { Setting } from "../storage/settings";

/** Characters by the `code` of their keys. */
type Layout = Record<string, string>;

interface KeyboardNavigator {
  keyboard?: { getLayoutMap(): Promise<Iterable<[code: string, character: string]>> };
}

const QWERTY = "QWERTYUIOP[]ASDFGHJKL;'ZXCVBNM,./-=";
const AZERTY = "AZERTYUIOP^$QSDFGHJKLMÙWXCVBN,;:!)=";
const QWERTZ = "QWERTZUIOPÜ+ASDFGHJKLÖÄYXCVBNM,.-ß´";
const COLEMAK = "QWFPGJLUY;[]ARSTDHNEIO'ZXCVBKM,./-=";
const DVORAK = "',.PYFGCRL/=AOEUIDHTNS-;QJKXBMWVZ[]";

const PUNCTUATION: Record<string, string> = {
  "[": "BracketLeft",
  "]": "BracketRight",
  ";": "Semicolon",
  "'": "Quote",
  ",": "Comma",
  ".": "Period",
  "/": "Slash",
  "-": "Minus",
  "=": "Equal",
};

const CODES = [...QWERTY].map((character) => PUNCTUATION[character] ?? `Key${character}`);

// Keyboards for other scripts have Latin letters printed on them too.
const LATIN = /^[!-~\p{Script=Latin}]$/u;

const seen = new Setting<Layout>(
  "keyboard_layout",
  {},
  (value): value is Layout =>
    value instanceof Object && Object.values(value).every((it) => typeof it === "string"),
);

export const layout = computed<Layout>(() => {
  // Only the letter keys count: a Swedish keyboard has its Ö where a German one does, but not its Z.
  const fit = (characters: string): number =>
    CODES.filter((code, at) => code.startsWith("Key") && seen.value[code] === characters[at])
      .length;
  const best = [QWERTY, AZERTY, QWERTZ, COLEMAK, DVORAK].reduce((a, b) =>
    fit(b) > fit(a) ? b : a,
  );
  return Object.fromEntries(CODES.map((code, at) => [code, seen.value[code] ?? best.charAt(at)]));
});

/** The key that bears a capital letter. */
export function placeOf(letter: string): string {
  const bears = (known: Layout) => CODES.find((code) => known[code] === letter);
  return bears(seen.value) ?? bears(layout.value) ?? `Key${letter}`;
}

function isNews(code: string, character: string): boolean {
  return CODES.includes(code) && LATIN.test(character) && layout.value[code] !== character;
}

/** Takes note that a key, with no modifier, gives this. */
export function learnKey(code: string, key: string): void {
  const character = key.toUpperCase();
  if (isNews(code, character)) {
    const isAnotherLayout = code in seen.value || Object.values(seen.value).includes(character);
    seen.set({ ...(isAnotherLayout ? {} : seen.value), [code]: character });
  }
}

export async function askForLayout(): Promise<void> {
  const { keyboard } = navigator as KeyboardNavigator;
  // It is refused in a frame.
  const keys = (await keyboard?.getLayoutMap().catch(() => undefined)) ?? [];
  const told = Array.from(keys, ([code, key]) => [code, key.toUpperCase()] as const);
  if (told.some(([code, character]) => isNews(code, character))) {
    seen.set(Object.fromEntries(told.filter(([, character]) => LATIN.test(character))));
  }
}
