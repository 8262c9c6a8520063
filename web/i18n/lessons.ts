// The lessons' prose, which the page's WebAssembly leaves out.
import prose from "../../build/generated/lesson-prose.json";
import { keepCounters, language } from "./text";

const PROSE: Record<string, Record<string, string>> = prose;

export function lessonProse(id: string, part: "title" | "text" | "hint"): string {
  return keepCounters(PROSE[id]?.[language.value === "ja" ? `${part}-ja` : part] ?? "");
}
