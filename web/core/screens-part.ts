import type { Exports } from "../../build/generated/page";
import type { Pointer } from "./binding";

export { default as deflated } from "../../build/wasm/screens.deflated";

/** From now on a game may start from a community's link. */
export function learnLinks(core: Exports, page: Pointer): void {
  core.page_learn_links(page);
}
