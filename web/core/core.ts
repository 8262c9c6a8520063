// The page's instance of the C core, and the passing of text to and from it.
import deflated from "tsubu.wasm.deflated";
import type { Catalogue } from "./catalogue";
import { copyIn, type Exports, IMPORTS, initialise, type Pointer, stringAt } from "./wasm";

export let coreBytes: Uint8Array<ArrayBuffer>;
export let coreModule: WebAssembly.Module;
export let core: Exports;
export let catalogue: Catalogue;

const encoder = new TextEncoder();

export async function loadCore(): Promise<void> {
  const inflating = new Response(deflated).body?.pipeThrough(new DecompressionStream("deflate"));
  coreBytes = new Uint8Array(await new Response(inflating).arrayBuffer());
  const { module, instance } = await WebAssembly.instantiate(coreBytes, IMPORTS);
  coreModule = module;
  core = initialise(instance);
  catalogue = takeJson<Catalogue>(core.catalogue());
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
export function withStrings<T>(strings: string[], use: (...pointers: Pointer[]) => T): T {
  // A NUL would end the string early and hide what follows it from the parser.
  const pointers = strings.map((text) =>
    copyIn(core, encoder.encode(text.replaceAll("\0", "\uFFFD"))),
  );
  try {
    return use(...pointers);
  } finally {
    for (const pointer of pointers) {
      core.release(pointer);
    }
  }
}
