// The coach's thread, as data: its script and its module.
export { default as deflated } from "../../build/wasm/analysis.deflated";
export const source = COACH_SOURCE;
