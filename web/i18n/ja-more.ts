// What a start can do without, in Japanese: the coach's reasons, and the words of later screens.
import blocks from "../../words/ja/blocks.json";
import coach from "../../words/ja/coach.json";
import cube from "../../words/ja/cube.json";
import errors from "../../words/ja/errors.json";
import online from "../../words/ja/online.json";
import rivals from "../../words/ja/rivals.json";
import screens from "../../words/ja/screens.json";
import stones from "../../words/ja/stones.json";
import training from "../../words/ja/training.json";
import versus from "../../words/ja/versus.json";

export const more = {
  ...coach,
  ...stones,
  ...blocks,
  ...cube,
  ...screens,
  ...online,
  ...training,
  ...versus,
  ...rivals,
};

/** The core's errors, by their English format. */
export { errors };
