// Loads the WebAssembly modules: the page's at the start, and the others when they are first wanted.

import { bind, type Exports, type Imports } from "../../build/generated/page";
import start from "../../build/wasm/start.deflated";
import { reportingFailure } from "../ui/notices";

/** What a worker needs in order to run the analysis module. */
export interface Analysis {
  /** The address to give to `new Worker`. */
  script: string;
  module: WebAssembly.Module;
}

export function inflate(base64: string): Promise<ArrayBuffer> {
  const letters = atob(base64);
  const deflated = new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at));
  const stream = new Response(deflated).body?.pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).arrayBuffer();
}

// These stand in for the screens' functions until those are loaded.
const PLACEHOLDERS = new Proxy(
  {},
  {
    get: () => () => {
      throw new Error("Wait for loadScreensModule() before calling this.");
    },
  },
);

let started: (exports: WebAssembly.Exports) => void;
const startExports = new Promise<WebAssembly.Exports>((resolve) => {
  started = resolve;
});

export async function loadPageModule(host: Imports): Promise<Exports> {
  const binding = bind(host);
  const imports = { ...binding.imports, placeholder: PLACEHOLDERS };
  const { instance } = await WebAssembly.instantiate(await inflate(start), imports);
  started(instance.exports);
  return binding.attach(instance);
}

let hasScreens = false;

/** Adds to the page's module what only the screens that are parts call. */
export async function loadScreensModule(): Promise<void> {
  if (!hasScreens) {
    const { deflated } = await import(/* webpackChunkName: "screens-core" */ "./screens-part");
    await WebAssembly.instantiate(await inflate(deflated), { primary: await startExports });
    hasScreens = true;
  }
}

async function prepareAnalysis(): Promise<Analysis> {
  const { deflated, source } = await reportingFailure(
    import(/* webpackChunkName: "analysis" */ "./analysis-part"),
  );
  return {
    // A worker made from a file's address is refused under file://, but one from a Blob is not.
    script: URL.createObjectURL(new Blob([source], { type: "text/javascript" })),
    module: await WebAssembly.compile(await inflate(deflated)),
  };
}

let analysis: Promise<Analysis> | undefined;

/** If its part cannot be loaded, the player is told, and the next call tries again. */
export function loadAnalysis(): Promise<Analysis> {
  analysis ??= prepareAnalysis().catch((error: unknown) => {
    analysis = undefined;
    throw error;
  });
  return analysis;
}
