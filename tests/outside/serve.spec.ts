// `tsubu serve` as HTTP clients and its operator see it.
import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { type IncomingMessage, request } from "node:http";
import { connect } from "node:net";
import { fileURLToPath } from "node:url";
import { Server } from "../../scripts/server";
import { filesIn, Host } from "./host";
import { expect, SITE, test } from "./page";
import { PROGRAM, refusal } from "./program";
import { openRoom } from "./rooms";

test.use({ isRealTime: true });

let server: Server;

test.afterEach(() => server.stop());

/** The status of a request whose path is sent just as it is written. */
async function statusOf(path: string, method = "GET"): Promise<number> {
  const socket = connect(server.port, "127.0.0.1");
  socket.write(`${method} ${path} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 0\r\n\r\n`);
  const [reply] = await once(socket, "data");
  socket.destroy();
  return Number(String(reply).split(" ")[1]);
}

function upgrade(path: string, origin: string): Promise<number | undefined> {
  const headers = {
    connection: "Upgrade",
    upgrade: "websocket",
    "sec-websocket-version": "13",
    "sec-websocket-key": "AAAAAAAAAAAAAAAAAAAAAA==",
    origin,
  };
  return new Promise((resolve, reject) => {
    const take = (response: IncomingMessage): void => {
      response.socket.destroy();
      resolve(response.statusCode);
    };
    request(server.url + path, { headers }, take)
      .on("upgrade", take)
      .on("error", reject)
      .end();
  });
}

test("it serves each of the site's files as it is, and says where the rooms are", async () => {
  server = await Server.start();
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(server.networkUrl).toBeNull();
  const site = filesIn(fileURLToPath(SITE));
  for (const name of Object.keys(site).filter((each) => each !== "index.html")) {
    const response = await fetch(`${server.url}${name}?v=1`);
    const bytes = Buffer.from(await response.arrayBuffer());
    expect(bytes.equals(readFileSync(new URL(name, SITE))), name).toBe(true);
  }
  expect(await (await fetch(server.url)).text()).toContain('name="tsubu-server" content="./"');
  expect(await statusOf("/", "HEAD")).toBe(200);
  expect(await statusOf("/script.js", "HEAD")).toBe(200);
  expect(await statusOf("/", "POST")).toBe(405);
});

test("it serves no other file", async () => {
  const folder = test.info().outputPath();
  mkdirSync(`${folder}/site/more`, { recursive: true });
  cpSync(PROGRAM, `${folder}/tsubu`);
  for (const name of ["secret.txt", "site/index.html", "site/.hidden.txt", "site/more/a.txt"]) {
    writeFileSync(`${folder}/${name}`, "text");
  }
  symlinkSync("../secret.txt", `${folder}/site/link.txt`);
  server = await Server.start([], `${folder}/tsubu`);
  expect(await statusOf("/index.html")).toBe(200);
  const paths = [
    "/../secret.txt",
    "/%2e%2e/secret.txt",
    "/..%2fsecret.txt",
    `/${folder}/secret.txt`,
  ];
  for (const path of [...paths, "/link.txt", "/.hidden.txt", "/more/a.txt", "/more", "/tsubu"]) {
    expect([403, 404], path).toContain(await statusOf(path));
  }
});

test("only its own pages and those that it is given may use the rooms", async () => {
  server = await Server.start(["--origin", "https://one.test,https://two.test:8443/"]);
  const own = new URL(server.url).origin;
  for (const origin of [own, "https://one.test", "https://two.test:8443"]) {
    expect(await upgrade("room?code=0", origin), origin).toBe(101);
  }
  for (const origin of ["http://one.test", "https://one.test.evil.test", `${own}0`, "null"]) {
    expect(await upgrade("room?code=0", origin), origin).toBe(403);
  }
  expect(await upgrade("elsewhere", own)).toBe(404);
});

test("a static copy that is given its address plays on it", async ({ player }) => {
  const host = new Host();
  await host.listen();
  server = await Server.start(["--origin", host.origin]);
  const files = filesIn(fileURLToPath(SITE));
  const page = String(files["index.html"]).replace('content=""', `content="${server.url}"`);
  host.folders["/games/"] = { ...files, "index.html": Buffer.from(page) };
  player.site = `${host.origin}/games/`;
  const code = await openRoom(player, "game=stones");
  await expect(player.page.locator(".room-link")).toContainText(player.site);
  const health = await server.health();
  expect(health).toMatchObject({ status: "ok", connections: 1, rooms: 1, matches: 0 });
  expect(JSON.stringify(health)).not.toContain(code);

  expect(await server.stop()).toBe(0);
  await expect(player.page.locator(".room-banner")).toContainText("cannot be reached");
  await host.close();
});

test("it says why it cannot start", async () => {
  server = await Server.start();
  expect(refusal(["serve", "--port", String(server.port)], 2)).toContain("is in use");
  expect(refusal(["serve", "--port", "65536"], 2)).toContain("0 to 65535");
  expect(refusal(["serve", "--origin", "example.test"], 2)).toContain("a scheme and a host");
});
