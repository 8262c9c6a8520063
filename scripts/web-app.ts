// Turns the bundled page into an installable app: icons, manifest, licences, worker and listing.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { drawIcon } from "./icon";
import { gatherLicences } from "./licences";
import { stampSite, WORKER_FILE } from "./stamp";

const INDIGO = "#12152e";

const ICONS = [
  { src: "icon-192.png", size: 192, purpose: "any" },
  { src: "icon-512.png", size: 512, purpose: "any" },
  { src: "icon-maskable.png", size: 512, purpose: "maskable" },
  { src: "icon-180.png", size: 180, purpose: "maskable" }, // for Apple's home screens
] as const;

// Every address is relative, so the app installs from any folder.
const MANIFEST = {
  name: "Tsubu",
  description: "Three free puzzle games: Stones, Blocks and Cube.",
  categories: ["games"],
  start_url: "./",
  scope: "./",
  display: "standalone",
  background_color: INDIGO,
  theme_color: INDIGO,
  icons: ICONS.map(({ src, size, purpose }) => ({
    src,
    sizes: `${size}x${size}`,
    type: "image/png",
    purpose,
  })),
};

/** Call it last: every file that is in the folder by then is kept for use offline. */
export async function finishWebApp(site: string, options: BuildOptions): Promise<void> {
  for (const { src, size, purpose } of ICONS) {
    await writeFile(join(site, src), drawIcon(size, purpose));
  }
  await writeFile(join(site, "manifest.webmanifest"), JSON.stringify(MANIFEST));
  await writeFile(join(site, "licences.txt"), gatherLicences());
  const outfile = join(site, WORKER_FILE);
  await build({ ...options, entryPoints: ["web/offline/worker.ts"], outfile });
  await stampSite(site);
}
