// The service worker. It is the same in every build, and looks for a new build whenever the page is
// opened. A page that is already open keeps its own build, and is never reloaded.
import { buildAskedFor } from "./build";
import { PAGE, take, update } from "./build-cache";

// TypeScript cannot load the workers' types beside the page's, so the few in use are written out.
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

// How long opening the page waits for an update. One that takes longer serves the next visit.
const PATIENCE_MS = 1500;

const FOLDER = new URL(self.registration.scope).pathname;

async function answer(file: string, build: string | null, request: Request): Promise<Response> {
  return (await take(file, build).catch(() => undefined)) ?? fetch(request);
}

// As when another project is served at the same address. Its page is not ours to hide.
async function findReplacement(request: Request): Promise<Response | undefined> {
  const response = await fetch(request, { cache: "no-cache" });
  if (!response.ok) {
    return undefined;
  }
  void self.registration.unregister();
  return response;
}

async function openPage(event: WorkerEvent): Promise<Response> {
  const replacement = update()
    .then((isHosted) => (isHosted ? undefined : findReplacement(event.request)))
    .catch(() => undefined);
  event.waitUntil(replacement);
  const impatience = new Promise<undefined>((done) => setTimeout(done, PATIENCE_MS));
  return (await Promise.race([replacement, impatience])) ?? answer(PAGE, null, event.request);
}

// Every worker serves every build, so a new one need not wait for old tabs to close.
self.addEventListener("install", (event) =>
  event.waitUntil(update().then(() => self.skipWaiting())),
);
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin || !pathname.startsWith(FOLDER)) {
    return;
  }
  const file = pathname.slice(FOLDER.length) || PAGE;
  const build = buildAskedFor(request.url);
  if (file === PAGE && request.mode === "navigate") {
    event.respondWith(openPage(event));
  } else if (build) {
    event.respondWith(answer(file, build, request));
  } else {
    // The manifest and the icons, which suit any build.
    event.respondWith(fetch(request).catch(() => answer(file, null, request)));
  }
});
