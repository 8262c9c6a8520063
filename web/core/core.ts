// The page's instance of the C core, and its replies.
import { signal } from "@preact/signals";
import type { Exports, Imports } from "../../build/generated/page";
import type { Pointer } from "./binding";
import type { Catalogue } from "./catalogue";
import { loadPageModule } from "./modules";

export interface CoreError {
  line: number;
  message: string;
  format: string;
  details: string[];
}

/** The reply to a call that may be refused. */
export type OrError<T> = (T & { error?: undefined }) | { error: CoreError };

export let core: Exports;
/** The application, which many calls take first. */
export let page: Pointer;
export let catalogue: Catalogue;

/** Rises whenever the core has changed by itself, as when the coach has answered. */
export const news = signal(0);

export async function loadCore(host: Imports): Promise<void> {
  core = await loadPageModule(host);
  page = core.page_new();
  catalogue = parse(core.catalogue());
}

/** Does what the core has asked for since the last call. */
export function runCommands(): void {
  core.page_run_commands(page);
}

export function text(reply: string | null): string {
  runCommands();
  if (reply === null) {
    throw new RangeError("The core is out of memory.");
  }
  return reply;
}

export function parse<T>(reply: string | null): T {
  return JSON.parse(text(reply)) as T;
}
