// Keeps open the WebSocket that the core asks for, and carries its text.
import type { Pointer } from "../core/binding";
import { core, text } from "../core/core";
import { socketAddress } from "./server";

export class Connection {
  private link = 0;
  private socket: WebSocket | undefined;

  /** `onEvent` is called after the core has been told of anything. */
  constructor(
    private readonly room: Pointer,
    private readonly code: string,
    private readonly onEvent: () => void,
  ) {}

  /** Call after anything that may have given the core something to say. */
  flush(): void {
    const link = core.online_link(this.room);
    if (link !== this.link) {
      this.close();
      this.link = link;
      this.socket = link === 0 ? undefined : this.dial();
    }
    const output = text(core.online_take_output(this.room));
    if (output !== "" && this.socket?.readyState === WebSocket.OPEN) {
      this.socket.send(output);
    }
  }

  close(): void {
    const { socket } = this;
    this.socket = undefined;
    socket?.close();
  }

  private dial(): WebSocket | undefined {
    let socket: WebSocket;
    try {
      socket = new WebSocket(socketAddress(this.code));
    } catch {
      // As when a secure page names a server that is not.
      core.online_disconnected(this.room, performance.now());
      return undefined;
    }
    const tell = (event: (now: number) => void): void => {
      if (this.socket === socket) {
        event(performance.now());
        this.onEvent();
      }
    };
    socket.onopen = () => tell((now) => core.online_connected(this.room, now));
    socket.onclose = () => tell((now) => core.online_disconnected(this.room, now));
    socket.onmessage = ({ data }) =>
      tell((now) => core.online_receive(this.room, String(data), now));
    return socket;
  }
}
