// Writes what the page's TypeScript takes from the C and from the lessons, into build/generated.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { bindingsOf, MODULES } from "./bindings";

const FOLDER = "build/generated";

/** Each lesson's prose, by its id and then by the key in its file. */
function lessonProse(): Record<string, Record<string, string>> {
  const paths = readdirSync("lessons", { recursive: true, encoding: "utf8" });
  const lessons = paths
    .filter((path) => path.endsWith(".txt"))
    .sort()
    .map((path) => {
      const lines = readFileSync(`lessons/${path}`, "utf8").matchAll(
        /^((?:title|text|hint)(?:-\w+)?): *(.*?) *$/gm,
      );
      const id = path.replace(/\d\d-(.*)\.txt$/, "$1");
      return [id, Object.fromEntries([...lines].map(([, key, text]) => [key, text]))];
    });
  return Object.fromEntries(lessons);
}

mkdirSync(FOLDER, { recursive: true });
for (const module of Object.keys(MODULES) as (keyof typeof MODULES)[]) {
  writeFileSync(`${FOLDER}/${module}.ts`, bindingsOf(module));
}
writeFileSync(`${FOLDER}/lesson-prose.json`, JSON.stringify(lessonProse()));
