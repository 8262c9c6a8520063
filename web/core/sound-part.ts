// The audio thread, as data: its script and its module.
export { default as deflated } from "../../build/wasm/sound.wasm";
export const source = WORKLET_SOURCE;
