declare module "*.css";

/** A module's bytes, deflated and in base64: see scripts/packing.ts. */
declare module "*.deflated" {
  const base64: string;
  export default base64;
}

/** The bundled text of audio/worklet.ts, which scripts/bundle.ts fills in. */
declare const WORKLET_SOURCE: string;
/** Likewise for coach/worker.ts. */
declare const COACH_SOURCE: string;
