// Runs `tsubu serve` on the loopback address.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

export class Server {
  private constructor(
    private readonly child: ChildProcess,
    readonly url: string,
    readonly networkUrl: string | null,
  ) {}

  static async start(options: string[] = [], program = "build/tsubu"): Promise<Server> {
    const port = options.includes("--port") ? [] : ["--port", "0"];
    const child = spawn(program, ["serve", "--json", ...port, ...options], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    const [line] = await once(createInterface(child.stdout), "line");
    const { url, network_url } = JSON.parse(line) as { url: string; network_url: string | null };
    return new Server(child, url, network_url);
  }

  get pid(): number {
    return this.child.pid ?? 0;
  }

  get port(): number {
    return Number(new URL(this.url).port);
  }

  async health(): Promise<Record<string, unknown>> {
    return (await fetch(`${this.url}health`)).json();
  }

  /** Gives its exit status. */
  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<number | null> {
    if (this.child.exitCode === null && this.child.signalCode === null) {
      this.child.kill(signal);
      await once(this.child, "exit");
    }
    return this.child.exitCode;
  }
}
