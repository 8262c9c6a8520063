// Makes the served page an installable app, and notices a host that is half way through an update.
import type { JSX } from "preact";
import { t } from "../i18n/text";
import { BUILD, isScriptAsAsked } from "./build";

function addLink(rel: string, href: string): void {
  document.head.append(Object.assign(document.createElement("link"), { rel, href }));
}

export function startOffline(): void {
  // From file:// there is nothing to keep, and a browser reports a manifest as an error.
  if (!location.protocol.startsWith("http")) {
    return;
  }
  addLink("manifest", "manifest.webmanifest");
  addLink("apple-touch-icon", "icon-180.png");
  // Where workers are missing or forbidden, the page runs from the network.
  Promise.resolve()
    .then(() => navigator.serviceWorker.register("worker.js"))
    .catch(() => undefined);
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
  const scripts = [...document.scripts].map(({ src }) => src);
  const sheets = [...document.querySelectorAll<HTMLLinkElement>("link[rel=stylesheet]")];
  const addresses = [...scripts, ...sheets.map(({ href }) => href)];
  await Promise.allSettled(
    addresses.map(async (address) => (await fetch(address, { cache: "reload" })).blob()),
  );
  location.reload();
}

export function MixedBuilds(): JSX.Element {
  return (
    <main class="unsupported">
      <p role="alert">{t("error.mixed_builds")}</p>
      <button type="button" class="button primary" onClick={fetchAfresh}>
        {t("error.try_again")}
      </button>
    </main>
  );
}
