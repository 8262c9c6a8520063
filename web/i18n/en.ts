// The words that a start needs, in English.
import page from "../../words/en/page.json";

export const words = page;
