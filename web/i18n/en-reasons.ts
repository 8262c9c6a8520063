// The coach's reasons in English.
import blocks from "../../words/en/blocks.json";
import coach from "../../words/en/coach.json";
import cube from "../../words/en/cube.json";
import stones from "../../words/en/stones.json";

export const reasons = { ...coach, ...stones, ...blocks, ...cube };
