// How the page should look now, from the settings and the system together.

import { settings } from "../storage/settings";
import { derived, mediaSignal, Signal } from "./signal";

const systemDark = mediaSignal("(prefers-color-scheme: dark)");
const systemCalm = mediaSignal("(prefers-reduced-motion: reduce)");
const wantsPad = mediaSignal("(pointer: coarse), (max-width: 520px), (max-height: 440px)");

const { theme, motion, pad } = settings;

export const dark = derived([theme, systemDark], () =>
  theme.value === "auto" ? systemDark.value : theme.value === "night",
);

export const calm = derived([motion, systemCalm], () =>
  motion.value === "auto" ? systemCalm.value : motion.value === "reduced",
);

export const padShown = derived([pad, wantsPad], () =>
  pad.value === "auto" ? wantsPad.value : pad.value === "shown",
);

export const pixelRatio = new Signal(devicePixelRatio);

function followPixelRatio(): void {
  pixelRatio.set(devicePixelRatio);
  const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  query.addEventListener("change", followPixelRatio, { once: true });
}

export function startLook(): void {
  const root = document.documentElement;
  dark.watch((value) => root.setAttribute("data-theme", value ? "night" : "day"));
  calm.watch((value) => root.toggleAttribute("data-calm", value));
  followPixelRatio();
  addEventListener("resize", () => pixelRatio.set(devicePixelRatio));
}

/** A colour from the style sheet, for drawing on a canvas. */
export function themeColour(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}
