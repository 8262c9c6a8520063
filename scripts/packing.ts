// Deflates the WebAssembly modules, which scripts carry as base64 because file:// has no fetch.
// Base64 gzips far worse than bytes do, but costs almost nothing over bytes that are deflated.
import { execFileSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { deflateSync } from "node:zlib";

const FOLDER = "build/wasm";

export async function deflateModules(): Promise<void> {
  // Zopfli saves 6% and takes a second or two, so it is only for the module that a start waits for.
  const page = execFileSync("zopfli", ["--zlib", "--i1", "-c", `${FOLDER}/page.wasm`]);
  await writeFile(`${FOLDER}/page.deflated`, page.toString("base64"));
  for (const name of ["analysis", "sound"]) {
    const bytes = await readFile(`${FOLDER}/${name}.wasm`);
    await writeFile(
      `${FOLDER}/${name}.deflated`,
      deflateSync(bytes, { level: 9 }).toString("base64"),
    );
  }
}
