// The audio thread, as data: its script and its module.
export { default as deflated } from "../../build/wasm/sound.deflated";
export const source = WORKLET_SOURCE;
