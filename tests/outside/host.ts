// A static host on the loopback address, whose files a test can swap one by one.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { stampSite } from "../../scripts/stamp";
import { LISTING_FILE, BUILD as MARK } from "../../web/offline/build";
import { SITE } from "./page";

export type Files = Record<string, Buffer | string>;

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".png": "image/png",
};

/** The built site, with its main files changed to say that they are of the build `name`. */
export async function buildNamed(name: string, folder: string): Promise<Files> {
  cpSync(fileURLToPath(SITE), folder, { recursive: true });
  const { build } = JSON.parse(readFileSync(join(folder, LISTING_FILE), "utf8"));
  const changes: Record<string, (text: string) => string> = {
    "index.html": (text) => `${text}<script>window.pageOf = "${name}"</script>`,
    "script.js": (text) => `${text};window.scriptOf = "${name}";`,
    // three.js signs the canvas that it draws on.
    "cube.js": (text) => text.replaceAll("three.js r", `${name} r`),
    "style.css": (text) => `${text}:root { --of: ${name} }`,
  };
  for (const file of readdirSync(folder).filter((it) => /\.(html|js|css)$/.test(it))) {
    const text = readFileSync(join(folder, file), "utf8").replaceAll(build, MARK);
    writeFileSync(join(folder, file), changes[file]?.(text) ?? text);
  }
  await stampSite(folder);
  return filesIn(folder);
}

export function filesIn(folder: string): Files {
  return Object.fromEntries(readdirSync(folder).map((it) => [it, readFileSync(join(folder, it))]));
}

export class Host {
  /** The files in each folder. */
  readonly folders: Record<string, Files> = {};
  /** "down" drops every connection, and "silent" never answers. */
  state: "up" | "down" | "silent" = "up";
  /** Like some hosts, sends index.html on to its folder. */
  redirects = false;
  /** A file that is named here is not sent until its promise is kept. */
  readonly delays: Record<string, Promise<void>> = {};

  private readonly server = createServer((request, response) => this.answer(request, response));

  async listen(): Promise<void> {
    await new Promise<void>((done) => this.server.listen(0, "127.0.0.1", done));
  }

  get origin(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  close(): void {
    this.server.closeAllConnections();
    this.server.close();
  }

  private async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname } = new URL(request.url ?? "/", this.origin);
    const folder = pathname.slice(0, pathname.lastIndexOf("/") + 1);
    const name = pathname.slice(folder.length) || "index.html";
    const body = this.folders[folder]?.[name];
    await this.delays[name];
    if (this.state === "down") {
      response.destroy();
    } else if (this.state === "silent") {
      return;
    } else if (this.redirects && pathname.endsWith("index.html")) {
      response.writeHead(302, { Location: folder }).end();
    } else if (body === undefined) {
      response.writeHead(404).end();
    } else {
      // The worst that a host can do: a browser may keep all but the page for a year, unchecked.
      const caching = name === "index.html" ? "no-store" : "max-age=31536000";
      const type = TYPES[extname(name)] ?? "text/plain";
      response.writeHead(200, { "Content-Type": type, "Cache-Control": caching }).end(body);
    }
  }
}
