// Where the settings dialog is open.
import { signal } from "@preact/signals";
import type { GameName, Side } from "../core/catalogue";

export type Tab = "general" | GameName;

/** The page of the settings that is open, if any. */
export const settingsTab = signal<Tab | null>(null);

/** On a game's page, which of two players' controls are shown, if not the one player's. */
export const settingsSide = signal<Side | null>(null);
