// Follows the address. Home, Stones and Blocks are always at hand, and each other screen is a part.
import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { page as application, core } from "../core/core";
import { loadScreensModule } from "../core/modules";
import { loadMoreWords } from "../i18n/language";
import { address, parseRoute, type Route } from "../ui/route";

type Screen = ComponentType<{ query: URLSearchParams }>;

// How long the last screen stays up while the next one loads.
const PATIENCE_MS = 400;

const PARTS = {
  cube: async () =>
    (await import(/* webpackChunkName: "cube-play" */ "../play/cube-layout")).CubeScreen,
  practice: async () =>
    (await import(/* webpackChunkName: "practice" */ "../practice/screen")).PracticeScreen,
  replay: async () =>
    (await import(/* webpackChunkName: "replay" */ "../replay/screen")).ReplayScreen,
  review: async () =>
    (await import(/* webpackChunkName: "review" */ "../review/screen")).ReviewScreen,
  history: async () =>
    (await import(/* webpackChunkName: "history" */ "../history/screen")).HistoryScreen,
  playing: async () =>
    (await import(/* webpackChunkName: "playing" */ "../playing/screen")).PlayingScreen,
  versus: async () =>
    (await import(/* webpackChunkName: "versus" */ "../versus/screen")).VersusScreen,
  daily: async () => (await import(/* webpackChunkName: "daily" */ "../daily/screen")).DailyScreen,
  train: async () =>
    (await import(/* webpackChunkName: "train" */ "../training/screen")).TrainScreen,
  puzzles: async () =>
    (await import(/* webpackChunkName: "puzzles" */ "../training/puzzles")).PuzzlesScreen,
  trainer: async () =>
    (await import(/* webpackChunkName: "trainer" */ "../training/trainer")).TrainerScreen,
  progress: async () =>
    (await import(/* webpackChunkName: "train" */ "../training/screen")).ProgressScreen,
} satisfies Record<string, () => Promise<Screen>>;

export type PartName = keyof typeof PARTS;

export function isPartName(page: string): page is PartName {
  return Object.hasOwn(PARTS, page);
}

export interface Place extends Route {
  visit: number;
  /** Absent for a screen that is always at hand. */
  part?: Screen | "loading" | "failed";
}

const loaded = new Map<string, Screen>();

/** What is on screen, if anything is yet. It lags behind the address while a part loads. */
export const place = signal<Place | undefined>(undefined);

async function loadLinkReaders(): Promise<void> {
  await loadScreensModule();
  const part = await import(/* webpackChunkName: "screens-core" */ "../core/screens-part");
  part.learnLinks(core, application);
}

async function follow(): Promise<void> {
  const { hash, visit } = address.value;
  const { page, query } = parseRoute(hash);
  const show = (part: Place["part"]): void => {
    if (visit === address.value.visit) {
      place.value = { page, query, visit, part };
    }
  };
  if (query.has("position")) {
    // If the readers cannot be loaded, position text still opens.
    await loadLinkReaders().catch(() => {});
  }
  if (!isPartName(page) || loaded.has(page)) {
    show(loaded.get(page));
    return;
  }
  const impatience = setTimeout(() => show("loading"), PATIENCE_MS);
  try {
    const styles = import(/* webpackChunkName: "screens" */ "./screens.css");
    const code = page === "cube" ? undefined : Promise.all([loadScreensModule(), loadMoreWords()]);
    const [screen] = await Promise.all([PARTS[page](), styles, code]);
    loaded.set(page, screen);
  } catch {
    // The screen says so, and the next visit tries again.
  }
  clearTimeout(impatience);
  show(loaded.get(page) ?? "failed");
}

export function startNavigation(): void {
  address.subscribe(() => void follow());
}
