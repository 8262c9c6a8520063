// The page's words in Japanese.
import blocks from "../../words/ja/blocks.json";
import coach from "../../words/ja/coach.json";
import cube from "../../words/ja/cube.json";
import errors from "../../words/ja/errors.json";
import page from "../../words/ja/page.json";
import stones from "../../words/ja/stones.json";

export const words = { ...page, ...coach, ...stones, ...blocks, ...cube };

/** The core's errors, by their English format. */
export { errors };
