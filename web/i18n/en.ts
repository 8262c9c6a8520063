// The page's words in English.
import page from "../../words/en/page.json";

export const words = page;

/** The core's errors are in English already. */
export const errors = {};
