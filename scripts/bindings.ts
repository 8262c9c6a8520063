// Writes the TypeScript side of a WebAssembly module from its C. src/hosts/wasm/export.h has the rules.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Conversion } from "../web/core/binding";
import { type Prototype, readPrototypes, readTypedefs } from "./prototypes";

const HOST = "src/hosts/wasm";

/** Each module's folders, beside the files that all share. cmake/page-modules.cmake links them. */
export const MODULES = {
  page: ["page", "screens", "store"],
  analysis: ["analysis"],
  sound: ["sound"],
};

const NUMBER = /^(int|unsigned|size_t|float|double|u?int(8|16|32)_t)$/;
const BIG_NUMBER = /^u?int64_t$/;

export type Typedefs = Map<string, string>;

interface Value {
  conversion: Conversion;
  /** In TypeScript. */
  type: string;
}

function rawType(type: string, typedefs: Typedefs): string {
  const plain = type.replace(/^const /, "");
  const meaning = typedefs.get(plain);
  if (meaning) {
    return rawType(meaning, typedefs);
  }
  if (plain.endsWith("*")) {
    return "Pointer";
  }
  if (plain === "bool" || NUMBER.test(plain)) {
    return "number";
  }
  if (BIG_NUMBER.test(plain)) {
    return "bigint";
  }
  if (plain === "void") {
    return "void";
  }
  throw new Error(`a ${type} cannot pass between C and TypeScript`);
}

function describeValue(type: string, typedefs: Typedefs): Value {
  if (type === "const char *") {
    return { conversion: "string", type: "string | null" };
  }
  if (type === "bool") {
    return { conversion: "boolean", type: "boolean" };
  }
  return { conversion: "none", type: rawType(type, typedefs) };
}

function describeResult({ direction, name, result }: Prototype, typedefs: Typedefs): Value {
  if (direction === "IMPORT" && result === "const char *") {
    throw new Error(`${name} must give a char *, since C has to release it`);
  }
  return result === "char *"
    ? { conversion: "owned", type: "string | null" }
    : describeValue(result, typedefs);
}

function describeParameters(
  prototype: Prototype,
  typedefs: Typedefs,
): (Value & { name: string })[] {
  const { parameters } = prototype;
  const startsBytes = (at: number): boolean =>
    parameters[at]?.type === "const uint8_t *" && parameters[at + 1]?.type === "size_t";
  const bytes: Value = {
    conversion: "bytes",
    type: prototype.direction === "IMPORT" ? "Uint8Array<ArrayBuffer>" : "Uint8Array",
  };
  const describe = (type: string): Value =>
    type === "const char *"
      ? { conversion: "string", type: "string" }
      : describeValue(type, typedefs);
  return parameters.flatMap(({ name, type }, at) =>
    startsBytes(at - 1) ? [] : { name, ...(startsBytes(at) ? bytes : describe(type)) },
  );
}

function camelCase(name: string): string {
  return name.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase());
}

function method(
  prototype: Prototype,
  parameters: { name: string; type: string }[],
  result: string,
): string {
  const lines = prototype.comment.map((line) => `   * ${line.replaceAll("*/", "*\\/")}\n`);
  const documentation = lines.length > 0 ? `  /**\n${lines.join("")}   */\n` : "";
  const list = parameters.map(({ name, type }) => `${camelCase(name)}: ${type}`).join(", ");
  return `${documentation}  ${prototype.name}(${list}): ${result};\n`;
}

/** The text of a TypeScript file, for a folder two below the project's. */
export function writeBindings(prototypes: Prototype[], typedefs: Typedefs): string {
  const converted = (it: Prototype): string =>
    method(it, describeParameters(it, typedefs), describeResult(it, typedefs).type);
  const signature = (it: Prototype): string => {
    const values = [describeResult(it, typedefs), ...describeParameters(it, typedefs)];
    const conversions = values.map(({ conversion }) => conversion);
    const isPlain = conversions.every((conversion) => conversion === "none");
    return isPlain ? "" : `  ${it.name}: ${JSON.stringify(conversions)},\n`;
  };
  const exports = prototypes.filter(({ direction }) => direction === "EXPORT");
  const imports = prototypes.filter(({ direction }) => direction === "IMPORT");
  return `// Generated from ${HOST} by scripts/bindings.ts.
import { Binding, type Pointer, type Runtime, type Signatures } from "../../web/core/binding";

export interface Exports extends Runtime {
${exports.map(converted).join("")}}

export interface Imports {
${imports.map(converted).join("")}}

const SIGNATURES: Signatures = {
${prototypes.map(signature).join("")}};

export function bind(host: Imports): Binding<Exports> {
  return new Binding(SIGNATURES, host);
}
`;
}

function sourcesIn(folder: string, recursive: boolean): string[] {
  const names = existsSync(folder) ? readdirSync(folder, { recursive, encoding: "utf8" }) : [];
  return names
    .filter((name) => /\.[ch]$/.test(name))
    .sort()
    .map((name) => join(folder, name));
}

function prototypesIn(path: string): Prototype[] {
  try {
    return readPrototypes(readFileSync(path, "utf8"));
  } catch (error) {
    throw new Error(`${path}: ${(error as Error).message}`);
  }
}

/** The page's exports that only a screen which is a part may call. */
export function screensExports(): string[] {
  return sourcesIn(join(HOST, "screens"), false)
    .flatMap(prototypesIn)
    .filter(({ direction }) => direction === "EXPORT")
    .map(({ name }) => name);
}

export function bindingsOf(module: keyof typeof MODULES): string {
  const headers = sourcesIn("src", true).filter((path) => path.endsWith(".h"));
  const own = MODULES[module].flatMap((folder) => sourcesIn(join(HOST, folder), false));
  const typedefs = [...headers, ...own].flatMap((path) => readTypedefs(readFileSync(path, "utf8")));
  // Only the page has a host to call, whichever header declares the function.
  const prototypes = [...sourcesIn(HOST, false), ...own]
    .flatMap(prototypesIn)
    .filter(({ direction }) => direction === "EXPORT" || module === "page");
  return writeBindings(prototypes, new Map(typedefs));
}
