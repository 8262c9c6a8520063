// WebKitGTK on a display of its own, worked through the few WebDriver commands that the tests need.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect } from "@playwright/test";

/** WebDriver's names for keys that are no character. */
export const KEY = { enter: "\uE006", control: "\uE009", left: "\uE012", down: "\uE015" };

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export class WebKit {
  private driver?: ChildProcess;
  private address = "";

  /** It keeps its files in `home`, and sends every HTTP request to `proxy`, a host and port. */
  async launch(home: string, proxy: string): Promise<void> {
    const port = await freePort();
    this.driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
      env: { PATH: process.env.PATH, HOME: home, LANG: "C.UTF-8" },
      stdio: "ignore",
      detached: true,
    });
    this.address = `http://127.0.0.1:${port}`;
    await expect(() => this.send("GET", "/status")).toPass({ intervals: [50], timeout: 30_000 });
    const { sessionId } = await this.send<{ sessionId: string }>("POST", "/session", {
      capabilities: { alwaysMatch: { proxy: { proxyType: "manual", httpProxy: proxy } } },
    });
    this.address += `/session/${sessionId}`;
  }

  /** Ends the display, the driver and the browser, which are one group of processes. */
  close(): void {
    if (this.driver?.pid) {
      process.kill(-this.driver.pid);
    }
  }

  async goto(url: string): Promise<void> {
    await this.send("POST", "/url", { url: "about:blank" });
    await this.send("POST", "/url", { url });
  }

  evaluate<T>(script: () => T): Promise<Awaited<T>> {
    return this.send("POST", "/execute/sync", { script: `return (${script})()`, args: [] });
  }

  /** Waits for the link or button with these words, and clicks it. */
  async click(words: string): Promise<void> {
    const value = `//*[self::a or self::button][normalize-space() = "${words}"]`;
    await expect(async () => {
      const found = await this.send<object>("POST", "/element", { using: "xpath", value });
      await this.send("POST", `/element/${Object.values(found)[0]}/click`, {});
    }).toPass({ intervals: [50], timeout: 15_000 });
  }

  /** Taps each in turn. Several characters together are a chord. */
  async press(...chords: string[]): Promise<void> {
    const actions = chords.flatMap((chord) =>
      ["keyDown", "keyUp"].flatMap((type) => Array.from(chord, (value) => ({ type, value }))),
    );
    await this.send("POST", "/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  private async send<T>(method: string, path: string, body?: object): Promise<T> {
    const response = await fetch(this.address + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) {
      throw new Error(`WebDriver ${path}: ${value.error}. ${value.message}`);
    }
    return value;
  }
}
