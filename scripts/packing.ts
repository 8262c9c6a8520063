// Two esbuild plug-ins that make the page's script smaller without changing what it does.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { Plugin } from "esbuild";
import { errorKey } from "../web/digest";

/**
 * Embeds the module deflated. As base64 it would gzip far worse than it does as bytes, whereas
 * gzip takes almost all of base64's own cost back out of bytes that are already deflated.
 */
export function deflatedModule(path: string): Plugin {
  return {
    name: "deflated-module",
    setup(build): void {
      build.onResolve({ filter: /^tsubu\.wasm\.deflated$/ }, () => ({ path, namespace: "module" }));
      build.onLoad({ filter: /./, namespace: "module" }, () => ({
        contents: new Uint8Array(execFileSync("zopfli", ["--zlib", "-c", path])),
        loader: "binary",
      }));
    },
  };
}

function withErrorKeys(translations: Record<string, string>): string {
  const entries = Object.entries(translations).map(([format, text]) => [errorKey(format), text]);
  if (new Set(entries.map(([key]) => key)).size < entries.length) {
    throw new Error("Two errors have the same key: give errorKey() more bits.");
  }
  return JSON.stringify(Object.fromEntries(entries));
}

/** Keeps the Japanese files from repeating English that the page has already. */
export const sharedKeys: Plugin = {
  name: "shared-keys",
  setup(build): void {
    const read = (path: string): Record<string, string> => JSON.parse(readFileSync(path, "utf8"));
    build.onLoad({ filter: /words\/ja\/\w+\.json$/ }, ({ path }) => {
      if (path.endsWith("errors.json")) {
        return { contents: withErrorKeys(read(path)), loader: "json" };
      }
      const english = path.replace(/ja(\/\w+\.json)$/, "en$1");
      const japanese = read(path);
      const texts = Object.keys(read(english)).map((key) => japanese[key]);
      const contents = `
        import english from ${JSON.stringify(english)};
        const texts = ${JSON.stringify(texts)};
        export default Object.fromEntries(Object.keys(english).map((key, at) => [key, texts[at]]));`;
      return { contents, loader: "js" };
    });
  },
};
