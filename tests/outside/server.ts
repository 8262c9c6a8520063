// `tsubu serve` on the loopback address, and a way to it that is as slow as a real network.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { createInterface } from "node:readline";
import { PROGRAM } from "./program";

export class Server {
  private constructor(
    private readonly child: ChildProcess,
    readonly url: string,
    readonly networkUrl: string | null,
  ) {}

  static async start(options: string[] = [], program = PROGRAM): Promise<Server> {
    const port = options.includes("--port") ? [] : ["--port", "0"];
    const child = spawn(program, ["serve", "--json", ...port, ...options], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    const [line] = await once(createInterface(child.stdout), "line");
    const { url, network_url } = JSON.parse(line);
    return new Server(child, url, network_url);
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

/** Passes TCP on to a port, each way after a delay. */
export class SlowLine {
  private readonly sockets = new Set<Socket>();
  private readonly listener = createServer((near) => {
    const far = connect(this.port, "127.0.0.1");
    this.carry(near, far);
    this.carry(far, near);
  });

  constructor(
    private readonly port: number,
    public delay: number,
    public jitter = 0,
  ) {}

  /** Gives the site's address by this way. */
  async listen(): Promise<string> {
    await once(this.listener.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(this.listener.address() as AddressInfo).port}/`;
  }

  cut(): void {
    for (const socket of this.sockets) {
      socket.destroy();
    }
  }

  close(): void {
    this.cut();
    this.listener.close();
  }

  private carry(from: Socket, to: Socket): void {
    let turn = Promise.resolve();
    const later = (action: () => void): void => {
      const wait = this.delay + Math.random() * this.jitter;
      const due = new Promise((done) => setTimeout(done, wait));
      turn = turn.then(() => due).then(action);
    };
    this.sockets.add(from.setNoDelay());
    from.on("data", (bytes) => later(() => to.write(bytes)));
    from.on("error", () => {});
    from.on("close", () => {
      this.sockets.delete(from);
      later(() => to.end());
    });
  }
}
