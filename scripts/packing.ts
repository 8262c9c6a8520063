// Two esbuild plug-ins that make the page's script smaller without changing what it does.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { Plugin } from "esbuild";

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

/** Has each Japanese file borrow its keys from the English one, in place of repeating them. */
export const sharedKeys: Plugin = {
  name: "shared-keys",
  setup(build): void {
    const read = (path: string): Record<string, string> => JSON.parse(readFileSync(path, "utf8"));
    build.onLoad({ filter: /words\/ja\/\w+\.json$/ }, ({ path }) => {
      if (path.endsWith("errors.json")) {
        return undefined;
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
