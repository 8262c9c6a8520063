// The lessons' prose, which the page's WebAssembly leaves out.
import prose from "../../build/generated/lesson-prose.json";
import { language } from "./text";

const PROSE: Record<string, Record<string, string>> = prose;

export function lessonProse(id: string, part: "title" | "text" | "hint"): string {
  const isJapanese = language.value === "ja";
  const text = PROSE[id]?.[isJapanese ? `${part}-ja` : part] ?? "";
  // In Japanese a line must not end between a number and its counter.
  return isJapanese ? text.replace(/(\d) /g, "$1\u00A0") : text;
}
