// Which build a file belongs to, so that the files of two builds never run together.

/** scripts/stamp.ts writes a hash of the whole site over this mark, wherever it appears. */
export const BUILD = "TSUBU_UNSTAMPED";

/** The list of a build's files, which the service worker follows. */
export const LISTING_FILE = "build.json";

export interface Listing {
  build: string;
  /** The SHA-256 of each file, in hexadecimal. */
  files: Record<string, string>;
}

/** The query keeps each build's files apart in every cache. A static host ignores it. */
export function addressOf(file: string, build = BUILD): string {
  return `${file}?v=${build}`;
}

export function buildAskedFor(address: string): string | null {
  return new URL(address).searchParams.get("v");
}
