// Two servers behind nginx with TLS, by the configuration that is shipped.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { Server } from "../../scripts/server";
import { expect, test } from "./page";
import { joinRoom, loseRound, openRoom, sayReady, until, untilPlaying } from "./rooms";

const SHIPPED = new URL("../../packaging/nginx.conf", import.meta.url);
const MOST_ROOMS = 20;

test.use({ isRealTime: true });

async function freePort(): Promise<number> {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), "close");
  return port;
}

/** Only the ports and the certificate are changed. */
function startNginx(port: number, servers: Server[]) {
  const folder = test.info().outputPath();
  mkdirSync(folder, { recursive: true });
  const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1";
  execFileSync("openssl", `${request} -keyout privkey.pem -out fullchain.pem`.split(" "), {
    cwd: folder,
    stdio: "ignore",
  });
  const site = readFileSync(SHIPPED, "utf8")
    .replace(/:800([12])/g, (_, number) => `:${servers[number - 1]?.port}`)
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll("/etc/ssl/tsubu", folder);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (name) => `${name}_temp_path ${folder}/${name};`,
  );
  writeFileSync(
    `${folder}/nginx.conf`,
    `daemon off; master_process off; pid nginx.pid; error_log error.log; events {}
    http { access_log access.log; ${scratch.join(" ")} ${site} }`,
  );
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const options = ["-p", folder, "-c", "nginx.conf", "-e", "error.log"];
  return { folder, nginx: spawn("nginx", options, { env, stdio: "inherit" }) };
}

test("rooms are spread over the servers, and a match outlives the restart of its own", async ({
  newPlayer,
}) => {
  const servers = [await Server.start(), await Server.start()];
  const port = await freePort();
  const { folder, nginx } = startNginx(port, servers);
  const counts = async (name: string) =>
    (await Promise.all(servers.map((server) => server.health()))).map((health) => health[name]);
  try {
    // A browser takes no service worker from a site whose certificate it does not trust.
    const options = { ignoreHTTPSErrors: true, serviceWorkers: "block" } as const;
    const [left, right] = [await newPlayer(options), await newPlayer(options)];
    left.site = right.site = `https://127.0.0.1:${port}/`;
    let code = "";
    for (let rooms = 0; rooms < MOST_ROOMS && (await counts("rooms")).includes(0); rooms++) {
      code = await openRoom(left, "game=blocks&wins=1");
    }
    expect(await counts("rooms")).not.toContain(0);
    await joinRoom(right, code);
    await sayReady(left, right);

    const index = (await counts("matches")).indexOf(1);
    const own = servers[index] as Server;
    expect(await own.stop()).toBe(0);
    await until(left, { phase: "paused" });
    servers[index] = await Server.start(["--port", String(own.port)]);
    await untilPlaying(left, right);
    await loseRound(left);
    await until(right, { phase: "over", winner: "right" });
    for (const log of ["access.log", "error.log"]) {
      expect(readFileSync(`${folder}/${log}`, "utf8")).not.toContain(code);
    }
  } finally {
    nginx.kill();
    await Promise.all(servers.map((server) => server.stop()));
  }
});
