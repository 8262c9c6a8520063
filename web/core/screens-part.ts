export { default as deflated } from "../../build/wasm/screens.deflated";
