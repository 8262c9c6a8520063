// The coach's thread, as data: its script and its module.
export { default as deflated } from "../../build/wasm/analysis.wasm";
export const source = COACH_SOURCE;
