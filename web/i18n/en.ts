// The page's words in English.
import blocks from "../../words/en/blocks.json";
import coach from "../../words/en/coach.json";
import cube from "../../words/en/cube.json";
import page from "../../words/en/page.json";
import stones from "../../words/en/stones.json";

export const words = { ...page, ...coach, ...stones, ...blocks, ...cube };

/** The core's errors are in English already. */
export const errors = {};
