// Reads the functions that C marks with EXPORT() or IMPORT(). What it cannot read is an error.

export interface Parameter {
  name: string;
  /** With single spaces, as in "const char *". */
  type: string;
}

export interface Prototype {
  direction: "EXPORT" | "IMPORT";
  name: string;
  result: string;
  parameters: Parameter[];
  comment: string[];
}

const COMMENT_LINES = String.raw`((?:^//.*\n)*)`;
const DECLARATION = String.raw`^(\w[\w\s*]*?)\b(EXPORT|IMPORT)\((\w+)\)\(([^()]*)\)\s*[;{]`;
const PROTOTYPE = new RegExp(COMMENT_LINES + DECLARATION, "gm");

function tidyType(type: string): string {
  return type.replaceAll("*", " * ").trim().split(/\s+/).join(" ");
}

function readParameter(text: string): Parameter {
  const [, type, name] = /^([\w\s*]*[\s*])(\w+)$/.exec(text.trim()) ?? [];
  if (!type || !name) {
    throw new Error(`cannot read the parameter "${text.trim()}"`);
  }
  return { name, type: tidyType(type) };
}

export function readPrototypes(source: string): Prototype[] {
  const prototypes = [...source.matchAll(PROTOTYPE)].map(
    ([, comment = "", result = "", direction, name = "", list = ""]): Prototype => ({
      direction: direction === "EXPORT" ? "EXPORT" : "IMPORT",
      name,
      result: tidyType(result),
      parameters: list.trim() === "void" ? [] : list.split(",").map(readParameter),
      comment: comment.match(/(?<=^\/\/ ).*/gm) ?? [],
    }),
  );
  const code = source.replace(/\/\/.*|^#define .*/gm, "");
  for (const [, name] of code.matchAll(/\b(?:EXPORT|IMPORT)\s*\(\s*(\w*)/g)) {
    if (!prototypes.some((prototype) => prototype.name === name)) {
      throw new Error(`cannot read the declaration of ${name}`);
    }
  }
  return prototypes;
}

/** What each typedef of an enum or of a plain type stands for. */
export function readTypedefs(source: string): [name: string, type: string][] {
  const code = source.replace(/\/\/.*/g, "");
  const typedefs = code.matchAll(/\btypedef (?:enum \w*\s*\{[^}]*\}|(\w+)) (\w+);/g);
  return [...typedefs].map(([, type = "int", name = ""]) => [name, type]);
}
