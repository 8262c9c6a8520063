// Bundles the page into build/site.
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { type BuildOptions, build } from "esbuild";
import en from "../words/en/start.json";
import ja from "../words/ja/start.json";
import { deflateModules } from "./packing";
import { bundleParts, OLDEST } from "./parts";
import { finishWebApp } from "./web-app";

const SITE = "build/site";

// esbuild makes all that is a single file. It cannot split a classic script, so Rspack does that.
const single: BuildOptions = {
  bundle: true,
  minify: true,
  charset: "utf8",
  format: "iife",
  target: ["es2022", ...Object.entries(OLDEST).map((browser) => browser.join(""))],
  logLevel: "warning",
};

// Other threads' scripts travel inside the page's own, as string literals.
async function inlined(entryPoint: string): Promise<string> {
  const built = await build({ ...single, entryPoints: [entryPoint], write: false });
  return JSON.stringify(built.outputFiles[0]?.text);
}

// index.html itself tests for the newest thing that the page needs, since a browser without that may
// be unable to read script.js.
async function indexPage(): Promise<string> {
  const notices = Object.entries({ en, ja }).map(
    ([code, words]) => `<p class=unsupported lang=${code}>${words["error.old_browser"]}</p>`,
  );
  return (await readFile("web/index.html", "utf8")).replace("OLD_BROWSER", notices.join(""));
}

// A part that an earlier build left behind would be listed, and kept for use offline.
await rm(SITE, { recursive: true, force: true });
await mkdir(SITE, { recursive: true });
await writeFile(`${SITE}/index.html`, await indexPage());
await build({ ...single, entryPoints: { style: "web/main.css" }, outdir: SITE });
await deflateModules();
await bundleParts(SITE, {
  WORKLET_SOURCE: await inlined("web/audio/worklet.ts"),
  COACH_SOURCE: await inlined("web/coach/worker.ts"),
});
await finishWebApp(SITE, single);
