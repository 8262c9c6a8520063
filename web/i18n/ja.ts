// The page's words in Japanese.
import errors from "../../words/ja/errors.json";
import page from "../../words/ja/page.json";

export const words = page;

/** The core's errors, by their English format. */
export { errors };
