// The files of words that the page uses, joined by language.
import enBlocks from "../../words/en/blocks.json";
import enCoach from "../../words/en/coach.json";
import enCube from "../../words/en/cube.json";
import enPage from "../../words/en/page.json";
import enStones from "../../words/en/stones.json";
import jaBlocks from "../../words/ja/blocks.json";
import jaCoach from "../../words/ja/coach.json";
import jaCube from "../../words/ja/cube.json";
import jaPage from "../../words/ja/page.json";
import jaStones from "../../words/ja/stones.json";

export const en = { ...enPage, ...enCoach, ...enStones, ...enBlocks, ...enCube };
export const ja = { ...jaPage, ...jaCoach, ...jaStones, ...jaBlocks, ...jaCube };
