// Deflates the WebAssembly modules, which scripts carry as base64 because file:// has no fetch.
// Base64 gzips far worse than bytes do, but costs almost nothing over bytes that are deflated.
import { execFileSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { deflateSync } from "node:zlib";
import { splitModule } from "./split-module";

const FOLDER = "build/wasm";

export async function deflateModules(): Promise<void> {
  splitModule(FOLDER);
  // Zopfli saves 6% and takes a second or two, so it is only for the module that a start waits for.
  const start = execFileSync("zopfli", ["--zlib", "--i1", "-c", `${FOLDER}/start.wasm`]);
  await writeFile(`${FOLDER}/start.deflated`, start.toString("base64"));
  for (const name of ["screens", "analysis", "sound"]) {
    const bytes = await readFile(`${FOLDER}/${name}.wasm`);
    await writeFile(
      `${FOLDER}/${name}.deflated`,
      deflateSync(bytes, { level: 9 }).toString("base64"),
    );
  }
}
