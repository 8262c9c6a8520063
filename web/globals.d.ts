declare module "tsubu.wasm.deflated" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

/** The bundled text of audio/worklet.ts, which scripts/bundle.ts fills in. */
declare const WORKLET_SOURCE: string;
/** Likewise for coach/worker.ts. */
declare const COACH_SOURCE: string;
