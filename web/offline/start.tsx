// Makes the served page an installable app, and notices a host that is half way through an update.
import type { JSX } from "preact";
import { startWords } from "../i18n/language";
import { BUILD, buildAskedFor } from "./build";

function addLink(rel: string, href: string): void {
  document.head.append(Object.assign(document.createElement("link"), { rel, href }));
}

function isServed(): boolean {
  return location.protocol.startsWith("http");
}

export function startOffline(): void {
  // From file:// there is nothing to keep, and a browser reports a manifest as an error.
  if (!isServed()) {
    return;
  }
  addLink("manifest", "manifest.webmanifest");
  addLink("apple-touch-icon", "icon-180.png");
  // Where workers are missing or forbidden, the page runs from the network.
  Promise.resolve()
    .then(() => navigator.serviceWorker.register("worker.js"))
    .catch(() => undefined);
}

function isScriptAsAsked(): boolean {
  return buildAskedFor((document.currentScript as HTMLScriptElement).src) === BUILD;
}

function isStyled(): boolean {
  return getComputedStyle(document.documentElement).getPropertyValue("--build").includes(BUILD);
}

/** Whether the page, its style sheet and this script are of one build. Ask as the script starts. */
export async function isOneBuild(): Promise<boolean> {
  if (!isScriptAsAsked()) {
    return false;
  }
  // In case a browser runs the script before the style sheet has arrived.
  if (!isStyled() && document.readyState !== "complete") {
    await new Promise((done) => addEventListener("load", done, { once: true }));
  }
  return isStyled();
}

// The browser may have cached the wrong files under the right addresses, and a reload keeps them.
async function fetchAfresh(): Promise<void> {
  const requested = performance.getEntriesByType("resource").map(({ name }) => name);
  const addresses = requested.filter((address) => buildAskedFor(address) !== null);
  const refetch = async (address: string) => (await fetch(address, { cache: "reload" })).blob();
  await Promise.allSettled(isServed() ? addresses.map(refetch) : []);
  location.reload();
}

/** Stands in for the page, or for a screen, when one of its files is missing or of another build. */
export function Incomplete(): JSX.Element {
  const words = startWords();
  return (
    <main class="unsupported">
      <p role="alert">{words["error.mixed_builds"]}</p>
      <button type="button" class="button primary" onClick={fetchAfresh}>
        {words["error.try_again"]}
      </button>
    </main>
  );
}
