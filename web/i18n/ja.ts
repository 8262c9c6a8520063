// The words that a start needs, in Japanese.
import page from "../../words/ja/page.json";

export const words = page;
