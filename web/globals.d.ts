/** A module's bytes, deflated: see scripts/packing.ts. */
declare module "*.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

/** The bundled text of audio/worklet.ts, which scripts/bundle.ts fills in. */
declare const WORKLET_SOURCE: string;
/** Likewise for coach/worker.ts. */
declare const COACH_SOURCE: string;
