// What a start can do without, in English: the coach's reasons, and the words of later screens.
import blocks from "../../words/en/blocks.json";
import coach from "../../words/en/coach.json";
import cube from "../../words/en/cube.json";
import online from "../../words/en/online.json";
import rivals from "../../words/en/rivals.json";
import screens from "../../words/en/screens.json";
import stones from "../../words/en/stones.json";
import training from "../../words/en/training.json";
import versus from "../../words/en/versus.json";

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

/** The core's errors are in English already. */
export const errors = {};
