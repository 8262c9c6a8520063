// The builds that the service worker keeps. A build is used only once all of it has been checked.
import { addressOf, buildAskedFor, LISTING_FILE, type Listing } from "./build";

export const PAGE = "index.html";

// A tab that stays open through two updates can still load its own parts.
const KEPT_BUILDS = 3;

// Copies of the site in other folders of one host have caches of their own.
const CACHE_NAME = `tsubu ${new URL(".", location.href).pathname}`;

async function sha256(bytes: ArrayBuffer): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function belongsTo(listing: Listing, file: string, bytes: ArrayBuffer): Promise<boolean> {
  if (file !== PAGE) {
    return (await sha256(bytes)) === listing.files[file];
  }
  // Some hosts add lines of their own to HTML, so the page only has to be whole and name its build.
  const html = new TextDecoder().decode(bytes);
  return html.includes(listing.build) && html.includes("</html>");
}

async function download(listing: Listing, file: string): Promise<[string, Response]> {
  const address = addressOf(file, listing.build);
  const response = await fetch(address, { cache: "reload" });
  const bytes = await response.arrayBuffer();
  if (!(await belongsTo(listing, file, bytes))) {
    throw new Error(`${file} on the host is not the one that ${LISTING_FILE} lists`);
  }
  // A new response forgets any redirect, which a browser would refuse for a page.
  const { headers } = response;
  return [address, new Response(bytes, { headers })];
}

async function currentBuild(cache: Cache): Promise<string | undefined> {
  const listing: Listing | undefined = await (await cache.match(LISTING_FILE))?.json();
  return listing?.build;
}

async function dropOldBuilds(cache: Cache): Promise<void> {
  // Keys come in the order in which they were put.
  const files = (await cache.keys()).filter(({ url }) => buildAskedFor(url) !== null);
  const builds = [...new Set(files.map(({ url }) => buildAskedFor(url)))];
  const old = builds.slice(0, -KEPT_BUILDS);
  const dropped = files.filter(({ url }) => old.includes(buildAskedFor(url)));
  await Promise.all(dropped.map((file) => cache.delete(file)));
}

async function storeBuild(listing: Listing): Promise<void> {
  const cache = await caches.open(CACHE_NAME);
  if ((await currentBuild(cache)) === listing.build) {
    // The page says where its rooms are, which a host may change without a new build.
    await cache.put(...(await download(listing, PAGE)));
    return;
  }
  const files = await Promise.all(Object.keys(listing.files).map((it) => download(listing, it)));
  await Promise.all(files.map(([address, response]) => cache.put(address, response)));
  // This one write switches builds.
  await cache.put(LISTING_FILE, new Response(JSON.stringify(listing)));
  await dropOldBuilds(cache);
}

/** Makes the host's build the current one, or fails. False if the host has no Tsubu here now. */
export async function update(): Promise<boolean> {
  const response = await fetch(LISTING_FILE, { cache: "no-store" });
  // Some hosts answer every unknown address with their front page.
  const isFrontPage = response.ok && response.headers.get("Content-Type")?.includes("html");
  if (response.status === 404 || isFrontPage) {
    return false;
  }
  const listing: Listing = await response.json();
  await navigator.locks.request(CACHE_NAME, () => storeBuild(listing));
  return true;
}

/** A file of the given build, or else of the current one. */
export async function take(file: string, build: string | null): Promise<Response | undefined> {
  const cache = await caches.open(CACHE_NAME);
  const wanted = build ?? (await currentBuild(cache));
  return wanted ? cache.match(addressOf(file, wanted), { ignoreVary: true }) : undefined;
}
