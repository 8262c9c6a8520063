// Loads the WebAssembly modules: the page's at the start, and the others when they are first wanted.

import { bind, type Exports, type Imports } from "../../build/generated/page";
import page from "../../build/wasm/page.deflated";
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

export async function loadPageModule(host: Imports): Promise<Exports> {
  const binding = bind(host);
  const { instance } = await WebAssembly.instantiate(await inflate(page), binding.imports);
  return binding.attach(instance);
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
