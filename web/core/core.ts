// The page's instance of the C core, and the passing of text to and from it.
import type { Exports, RawExports } from "../../build/generated/page";
import { copyIn, type Pointer, stringAt } from "./binding";
import type { Catalogue } from "./catalogue";
import { loadPageModule } from "./modules";

/** Takes and gives strings, booleans and bytes. */
export let calls: Exports;
/** The same functions, with pointers. */
export let core: RawExports;
export let catalogue: Catalogue;

const encoder = new TextEncoder();

export async function loadCore(): Promise<void> {
  ({ exports: calls, raw: core } = await loadPageModule({}));
  catalogue = JSON.parse(calls.catalogue() ?? "");
}

export function readString(pointer: Pointer): string {
  return stringAt(core, pointer);
}

export function readJson<T>(pointer: Pointer): T {
  return JSON.parse(readString(pointer)) as T;
}

/** For a string that the caller has to release. */
export function takeJson<T>(pointer: Pointer): T {
  const value = readJson<T>(pointer);
  core.release(pointer);
  return value;
}

/** Lends the core the contents of a file, which may be anything. */
export function withBytes<T>(
  source: string | Uint8Array,
  use: (bytes: Pointer, count: number) => T,
): T {
  const contents = typeof source === "string" ? encoder.encode(source) : source;
  const pointer = copyIn(core, contents);
  try {
    return use(pointer, contents.length);
  } finally {
    core.release(pointer);
  }
}

/** Lends the core C copies of some strings. */
export function withStrings<const S extends string[], T>(
  strings: S,
  use: (...pointers: { [K in keyof S]: Pointer }) => T,
): T {
  // A NUL would end the string early and hide what follows it from the parser.
  const pointers = strings.map((text) =>
    copyIn(core, encoder.encode(text.replaceAll("\0", "\uFFFD"))),
  );
  try {
    return use(...(pointers as { [K in keyof S]: Pointer }));
  } finally {
    for (const pointer of pointers) {
      core.release(pointer);
    }
  }
}
