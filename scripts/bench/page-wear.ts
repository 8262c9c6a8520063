// Whether anything piles up over 30 minutes of play with 200 changes of screen. The page's clock is
// the tests' own, so the play takes less than that.
import type { CDPSession, Page } from "@playwright/test";
import { installClock } from "../../tests/outside/clock";
import { BUSY_KEYS, GAMES, type Game, newTab, visit, withBrowser } from "./browser";
import { rounded } from "./common";

const ROUNDS = 20;
const PLAY_MS_A_GAME = 30_000;
const KEY_GAP_MS = 200;

declare global {
  interface Window {
    memories: WebAssembly.Memory[];
    /** By context, the WebGL objects that have been made and not deleted. */
    webglObjects: Map<WebGL2RenderingContext, number>;
  }
}

// Runs in the page, before its scripts.
function keepCounts(): void {
  window.memories = [];
  WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
    async apply(instantiate, self, args) {
      const made: WebAssembly.WebAssemblyInstantiatedSource = await Reflect.apply(
        instantiate,
        self,
        args,
      );
      // The screens' module shares the page's memory, and exports none.
      const { memory } = made.instance.exports;
      window.memories.push(...(memory instanceof WebAssembly.Memory ? [memory] : []));
      return made;
    },
  });
  window.webglObjects = new Map();
  const methods = WebGL2RenderingContext.prototype;
  for (const name of Object.getOwnPropertyNames(methods).filter((key) =>
    /^(create|delete)/.test(key),
  )) {
    const counted = new Proxy(Reflect.get(methods, name), {
      apply(method, context: WebGL2RenderingContext, args) {
        const change = name.startsWith("create") ? 1 : -1;
        window.webglObjects.set(context, (window.webglObjects.get(context) ?? 0) + change);
        return Reflect.apply(method, context, args);
      },
    });
    Reflect.set(methods, name, counted);
  }
}

// Runs in the page. The counts must not themselves keep a lost context alive.
function readCounts(): { wasm: number; contexts: number; objects: number } {
  for (const context of [...window.webglObjects.keys()].filter((each) => each.isContextLost())) {
    window.webglObjects.delete(context);
  }
  return {
    wasm: window.memories.reduce((total, memory) => total + memory.buffer.byteLength, 0),
    contexts: window.webglObjects.size,
    objects: [...window.webglObjects.values()].reduce((total, count) => total + count, 0),
  };
}

// Runs in the page.
async function playFor([keys, duration, gap]: readonly [string[], number, number]): Promise<void> {
  const send = (type: string, code: string): boolean =>
    dispatchEvent(new KeyboardEvent(type, { code }));
  for (let count = 0; count * gap < duration; count++) {
    const isPlaying = (window.tsubu.state() as { phase: string }).phase === "playing";
    const code = isPlaying ? (keys[count % keys.length] ?? "") : "Enter";
    send("keydown", code);
    await window.testClock.run(gap / 2, gap / 2);
    send("keyup", code);
    await window.testClock.run(gap / 2, gap / 2);
  }
}

async function go(page: Page, route: string, awaited = ".screen"): Promise<void> {
  await page.evaluate(async (hash) => {
    location.hash = hash;
    await new Promise((done) => addEventListener("hashchange", done, { once: true }));
  }, route);
  await page.locator(awaited).first().waitFor();
  await page.evaluate(() => window.testClock.run(100, 50));
}

async function play(page: Page, game: Game): Promise<void> {
  await go(page, `#/${game}`);
  await page.evaluate(playFor, [BUSY_KEYS[game], PLAY_MS_A_GAME, KEY_GAP_MS] as const);
}

// Ten changes of screen, ending on the cube, so that its WebGL objects are there to count.
async function playRound(page: Page): Promise<void> {
  await go(page, "#/");
  await play(page, GAMES[0]);
  await play(page, GAMES[1]);
  await go(page, "#/history?game=blocks", ".past .watch");
  // Playwright would keep an element that a locator had read, and the screen around it.
  const replay = await page.evaluate(
    () => document.querySelector(".past .watch")?.getAttribute("href") ?? "",
  );
  await go(page, replay, ".timeline");
  await go(page, replay.replace("replay", "review"), ".verdict");
  await go(page, "#/practice?game=blocks&mode=ultra&deal");
  await go(page, "#/practice?game=cube");
  await go(page, "#/daily");
  await play(page, GAMES[2]);
}

interface Snapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[]] } };
  nodes: number[];
}

/** The megabytes of the heap that the engine's own compiled code and its feedback take. */
async function compiledCode(device: CDPSession): Promise<number> {
  const chunks: string[] = [];
  const keep = ({ chunk }: { chunk: string }): void => void chunks.push(chunk);
  device.on("HeapProfiler.addHeapSnapshotChunk", keep);
  await device.send("HeapProfiler.takeHeapSnapshot");
  device.off("HeapProfiler.addHeapSnapshotChunk", keep);
  const { snapshot, nodes } = JSON.parse(chunks.join("")) as Snapshot;
  const { node_fields: fields, node_types: types } = snapshot.meta;
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length) {
    const isCode = types[0][nodes[at + fields.indexOf("type")] ?? 0] === "code";
    bytes += isCode ? (nodes[at + fields.indexOf("self_size")] ?? 0) : 0;
  }
  return bytes / 1e6;
}

async function takeStock(page: Page, device: CDPSession): Promise<Record<string, number>> {
  const { wasm, contexts, objects } = await page.evaluate(readCounts);
  await device.send("HeapProfiler.collectGarbage");
  const { metrics } = await device.send("Performance.getMetrics");
  const metric = (wanted: string): number =>
    metrics.find(({ name }) => name === wanted)?.value ?? 0;
  return {
    "heap MB": rounded(metric("JSHeapUsedSize") / 1e6),
    "of it code": rounded(await compiledCode(device)),
    "wasm MB": rounded(wasm / 1e6),
    listeners: metric("JSEventListeners"),
    nodes: metric("Nodes"),
    workers: page.workers().length,
    "WebGL contexts": contexts,
    "WebGL objects": objects,
  };
}

export async function measureWear(): Promise<void> {
  await withBrowser(async (browser) => {
    const page = await newTab(browser);
    // Software WebGL takes its time over every pixel.
    await page.setViewportSize({ width: 480, height: 360 });
    const device = await page.context().newCDPSession(page);
    await device.send("Performance.enable");
    await page.addInitScript(installClock);
    await page.addInitScript(keepCounts);
    await visit(page, "#/daily");
    // Each round opens a replay, so one game must have ended.
    await go(page, "#/blocks");
    await page.evaluate(playFor, [["Space"], PLAY_MS_A_GAME, KEY_GAP_MS] as [
      string[],
      number,
      number,
    ]);
    const rows: Record<string, Record<string, number>> = {};
    for (let round = 1; round <= ROUNDS; round++) {
      await playRound(page);
      if (round === 1 || round % 5 === 0) {
        rows[`${10 * round} screens`] = await takeStock(page, device);
      }
    }
    console.table(rows);
  });
}
