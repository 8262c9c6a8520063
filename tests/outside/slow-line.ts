// A way to a server that is as slow as a real network.
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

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
