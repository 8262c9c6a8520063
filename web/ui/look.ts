// How the page should look now, from the settings and the system together.

import { computed, signal } from "@preact/signals";
import { settings } from "../storage/settings";
import { mediaSignal } from "./media";

const systemDark = mediaSignal("(prefers-color-scheme: dark)");
const systemCalm = mediaSignal("(prefers-reduced-motion: reduce)");
const wantsPad = mediaSignal("(pointer: coarse), (max-width: 520px), (max-height: 440px)");

export const hasTouchScreen = mediaSignal("(pointer: coarse)");

const { theme, motion, pad } = settings;

export const dark = computed(() =>
  theme.value === "auto" ? systemDark.value : theme.value === "night",
);

export const calm = computed(() =>
  motion.value === "auto" ? systemCalm.value : motion.value === "reduced",
);

export const padShown = computed(() =>
  pad.value === "auto" ? wantsPad.value : pad.value === "shown",
);

export const pixelRatio = signal(devicePixelRatio);

function followPixelRatio(): void {
  pixelRatio.value = devicePixelRatio;
  const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  query.addEventListener("change", followPixelRatio, { once: true });
}

export function startLook(): void {
  const root = document.documentElement;
  dark.subscribe((value) => root.setAttribute("data-theme", value ? "night" : "day"));
  calm.subscribe((value) => root.toggleAttribute("data-calm", value));
  followPixelRatio();
  addEventListener("resize", () => {
    pixelRatio.value = devicePixelRatio;
  });
}

/** A colour from the style sheet, for drawing on a canvas. */
export function themeColour(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}
