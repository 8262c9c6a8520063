// Names a build after its contents, writes that name into its files, and lists them.
import { createHash } from "node:crypto";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { LISTING_FILE, type Listing, BUILD as MARK } from "../web/offline/build";

/** The browser keeps this file itself. */
export const WORKER_FILE = "worker.js";

const NAME_DIGITS = 12;

function sha256(contents: string): string {
  return createHash("sha256").update(contents, "latin1").digest("hex");
}

export async function stampSite(folder: string): Promise<void> {
  const names = (await readdir(folder))
    .filter((name) => ![LISTING_FILE, WORKER_FILE].includes(name) && !name.startsWith("."))
    .sort();
  // Read as Latin-1, any bytes are written back as they were.
  const files = await Promise.all(
    names.map(async (name) => ({ name, text: await readFile(join(folder, name), "latin1") })),
  );
  const build = sha256(JSON.stringify(files)).slice(0, NAME_DIGITS);
  const listing: Listing = { build, files: {} };
  for (const { name, text } of files) {
    const stamped = text.replaceAll(MARK, build);
    await writeFile(join(folder, name), stamped, "latin1");
    listing.files[name] = sha256(stamped);
  }
  await writeFile(join(folder, LISTING_FILE), `${JSON.stringify(listing, null, 2)}\n`);
}
