// Serves build/site on this machine alone, and opens it if there is a desktop to open it on.
import { spawn } from "node:child_process";
import { context } from "esbuild";

const HOST = "127.0.0.1";

function openInBrowser(address: string): void {
  const onMac = process.platform === "darwin";
  if (!onMac && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    return;
  }
  const opener = spawn(onMac ? "open" : "xdg-open", [address], { stdio: "ignore", detached: true });
  opener.on("error", () => console.log("No browser was found: open the address yourself."));
  opener.unref();
}

const server = await context({ logLevel: "silent" });
const port = process.env.PORT ? Number(process.env.PORT) : undefined;
const served = await server.serve({ host: HOST, port, servedir: "build/site" });
const address = `http://${HOST}:${served.port}/`;
console.log(`Tsubu is at ${address} (Ctrl+C stops it)`);
openInBrowser(address);
