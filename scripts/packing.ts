// The esbuild plug-in that puts WebAssembly modules into scripts.
import { execFileSync } from "node:child_process";
import type { Plugin } from "esbuild";

/**
 * Embeds a module deflated. As base64 it would gzip far worse than it does as bytes, whereas
 * gzip takes almost all of base64's own cost back out of bytes that are already deflated.
 */
export const deflatedModules: Plugin = {
  name: "deflated-modules",
  setup(build): void {
    build.onLoad({ filter: /\.wasm$/ }, ({ path }) => ({
      contents: new Uint8Array(execFileSync("zopfli", ["--zlib", "-c", path])),
      loader: "binary",
    }));
  },
};
