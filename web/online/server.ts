// Where the rooms are. index.html says so, so that a copy with no server asks nothing of the network.

const tag = document.querySelector<HTMLMetaElement>('meta[name="tsubu-server"]');
const server = tag?.content.trim() ?? "";

export const hasServer = server !== "";

/** Whether the server takes connections only from the machine that it runs on. */
export const isServerPrivate = tag?.dataset.shared === "";

/** A proxy in front of several servers chooses one by the code. */
export function socketAddress(code: string): string {
  const folder = new URL(server.replace(/\/?$/, "/"), location.href);
  return new URL(`room?code=${code}`, folder).href.replace(/^http/, "ws");
}

export function roomRoute(code: string): string {
  return `#/versus?room=${code}`;
}

/** The address to give to a friend, whose machine may know this one by another name. */
export function roomLink(code: string): string {
  return new URL(roomRoute(code), tag?.dataset.shared || location.href).href;
}
