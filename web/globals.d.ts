declare module "tsubu.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

/** The bundled text of audio/worklet.ts, which scripts/bundle.ts fills in. */
declare const WORKLET_SOURCE: string;
/** Likewise for solver/worker.ts. */
declare const SOLVER_SOURCE: string;
