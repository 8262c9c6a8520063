// A server under load, on the loopback address. It needs Linux, for /proc and for taskset.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { Server } from "../server";
import { run, tool } from "./common";

const MATCHES = process.env.MATCHES ?? "1000";
const SECONDS = Number(process.env.LOAD_SECONDS ?? 600);
const SAMPLES = 10;
const TICKS_A_SECOND = 100;

function megabytes(pid: number): string {
  const kilobytes = /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1];
  return (Number(kilobytes) / 1000).toFixed(1);
}

function busySeconds(pid: number): number {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13);
  return (Number(user) + Number(system)) / TICKS_A_SECOND;
}

export async function measureServer(): Promise<void> {
  const server = await Server.start();
  const { pid, port } = server;
  run("taskset", `-p -c 0 ${pid}`);
  const load = spawn("taskset", ["-c", "1", tool("load"), String(port), MATCHES, String(SECONDS)], {
    stdio: "inherit",
  });
  const gap = SECONDS / SAMPLES;
  let busy = 0;
  const sample = async (): Promise<void> => {
    const { matches } = await server.health();
    const share = Math.round((100 * (busySeconds(pid) - busy)) / gap);
    busy = busySeconds(pid);
    console.log(`${matches} matches, ${megabytes(pid)} MB, ${share}% of a core`);
  };
  const sampling = setInterval(sample, gap * 1000);
  await once(load, "exit");
  clearInterval(sampling);
  await server.stop();
}
