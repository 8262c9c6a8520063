// Bundles the page into build/site. Its scripts are classic ones, which also run from file://.
import { copyFile, mkdir } from "node:fs/promises";
import { type BuildOptions, build } from "esbuild";
import { deflatedModules } from "./packing";
import { finishWebApp } from "./web-app";

const SITE = "build/site";

const common: BuildOptions = {
  bundle: true,
  minify: true,
  charset: "utf8",
  format: "iife",
  target: ["es2022", "chrome111", "firefox115", "safari16.4"],
  logLevel: "warning",
};

// Other threads' scripts travel inside the page's own, as string literals.
async function inlined(entryPoint: string): Promise<string> {
  const built = await build({ ...common, entryPoints: [entryPoint], write: false });
  return JSON.stringify(built.outputFiles[0]?.text);
}

await mkdir(SITE, { recursive: true });
await copyFile("web/index.html", `${SITE}/index.html`);
await build({
  ...common,
  entryPoints: {
    script: "web/main.tsx",
    cube: "web/board/solid/main.ts",
    style: "web/main.css",
  },
  outdir: SITE,
  plugins: [deflatedModules],
  define: {
    WORKLET_SOURCE: await inlined("web/audio/worklet.ts"),
    COACH_SOURCE: await inlined("web/coach/worker.ts"),
  },
});
await finishWebApp(SITE, common);
