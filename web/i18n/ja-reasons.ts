// The coach's reasons in Japanese.
import blocks from "../../words/ja/blocks.json";
import coach from "../../words/ja/coach.json";
import cube from "../../words/ja/cube.json";
import stones from "../../words/ja/stones.json";

export const reasons = { ...coach, ...stones, ...blocks, ...cube };
