// A player at the page. Every test fails on a page error, a console error or a foreign request.
import {
  type BrowserContextOptions,
  test as base,
  expect,
  type Locator,
  type Page,
} from "@playwright/test";
import { installClock } from "./clock";

export { expect };

export const SITE = new URL("../../build/site/", import.meta.url).href;
const BLANK = new URL("blank.html", import.meta.url).href;
export const GAMES = ["stones", "blocks", "cube"] as const;
export type Game = (typeof GAMES)[number];

/** Longer than any one animation, and than the result card's guard against stray keys. */
export const SETTLE_MS = 1000;
const FRAME_MS = 50;
const COACH_IDLE_MS = 15_000;

export interface State {
  game: Game;
  mode: string;
  phase: "title" | "playing" | "paused" | "over";
  score: number;
  best: number;
  moves: number;
  countdown: number;
  board: (string | number)[];
  queue: string[];
  piece: [x: number, y: number][] | null;
}

/** The route to a game from a position. `rows` are separated by spaces, `fields` by semicolons. */
export function fromPosition(game: Game, fields: string, rows: string): string {
  const lines = [`game: ${game}`, ...fields.split(";"), "board:", ...rows.split(" ")];
  return `#/${game}?seed=1&position=${encodeURIComponent(lines.join("\n"))}`;
}

export class Player {
  /** Where the site is. Nothing may be requested from anywhere else. */
  site = SITE;

  constructor(
    readonly page: Page,
    private readonly problems: string[],
    private readonly isRealTime = false,
  ) {
    page.on("pageerror", (error) => problems.push(`page error: ${error.message}`));
    page.on("console", (message) => {
      // A browser logs each connection that fails, and no page can stop it.
      if (message.type() === "error" && !message.text().startsWith("WebSocket connection")) {
        problems.push(`console error: ${message.text()}`);
      }
    });
    page.on("request", (request) => {
      if (![this.site, BLANK, "data:", "blob:"].some((start) => request.url().startsWith(start))) {
        problems.push(`foreign request: ${request.url()}`);
      }
    });
  }

  /** The same player in a second tab, which shares the first's storage. */
  async newTab(): Promise<Player> {
    const tab = new Player(await this.page.context().newPage(), this.problems, this.isRealTime);
    tab.site = this.site;
    return tab;
  }

  /**
   * Fills localStorage for the next visit. An init script will not do: under file://, Chromium
   * sometimes drops every write of a page that touched its storage before it had finished loading.
   */
  async store(entries: Record<string, string>): Promise<void> {
    if (this.page.url() !== BLANK) {
      await this.page.goto(BLANK);
    }
    await this.page.evaluate((all) => void Object.assign(localStorage, all), entries);
  }

  async prefer(settings: Record<string, unknown>): Promise<void> {
    const entries = Object.entries(settings);
    await this.store(
      Object.fromEntries(
        entries.map(([name, it]) => [`tsubu.setting.${name}`, JSON.stringify(it)]),
      ),
    );
  }

  /** Stands in for the clipboard, from the next visit on. */
  async watchClipboard(): Promise<void> {
    await this.page.addInitScript(() => {
      const writeText = async (copied: string) => void Object.assign(window, { copied });
      const write = async ([item]: [ClipboardItem]) =>
        writeText(await (await item.getType("text/plain")).text());
      Object.defineProperty(navigator, "clipboard", { value: { write, writeText } });
    });
  }

  /** Presses a button, and gives what that copied. */
  async copyWith(button: string): Promise<string> {
    await this.page.evaluate(() => Object.assign(window, { copied: "" }));
    await this.button(button).click();
    const read = (): Promise<string> => this.page.evaluate(() => Reflect.get(window, "copied"));
    await expect.poll(read).not.toBe("");
    return read();
  }

  async withoutWebgl(): Promise<void> {
    await this.page.addInitScript(() => {
      HTMLCanvasElement.prototype.getContext = new Proxy(HTMLCanvasElement.prototype.getContext, {
        apply: (getContext, canvas, args) =>
          args[0] === "2d" ? Reflect.apply(getContext, canvas, args) : null,
      });
    });
  }

  /** Keeps the cube's solid view and its controls, but spares the processor from drawing it. */
  async withBlankWebgl(): Promise<void> {
    await this.page.addInitScript(() => {
      const { prototype } = WebGL2RenderingContext;
      for (const name of Object.keys(prototype).filter((key) => /^draw(Arr|Elem)/.test(key))) {
        Reflect.set(prototype, name, () => {});
      }
    });
  }

  /** Loads the page anew. */
  async open(route: string): Promise<void> {
    if (this.page.url().startsWith(this.site)) {
      await this.page.goto(BLANK);
    }
    await this.page.goto(`${this.site}index.html${route}`);
    await this.awaitScreen();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.awaitScreen();
  }

  private async awaitScreen(): Promise<void> {
    await this.page.locator("body:not([data-loading]) .screen").waitFor();
    await this.wait(0);
  }

  /** Waits for the cube's own script to take over its canvas. */
  async awaitSolid(): Promise<void> {
    await this.page.locator(".solid canvas[data-engine]").waitFor();
  }

  /** Changes the address of the loaded page, as a link does. */
  async follow(route: string): Promise<void> {
    await this.page.evaluate(async (hash) => {
      const changed = new Promise((done) => addEventListener("hashchange", done, { once: true }));
      location.hash = hash;
      await changed;
    }, route);
    await this.awaitScreen();
  }

  /** Opens a real-time game and starts it. */
  async start(route: string): Promise<void> {
    await this.open(route);
    await this.press("Enter");
    await this.awaitCountdown();
  }

  async awaitCountdown(): Promise<void> {
    const { countdown } = await this.state();
    if (countdown > 0) {
      await this.wait(countdown, 500);
    }
  }

  /** Lets game time pass, and draws at least one frame. */
  async wait(duration: number, frame = FRAME_MS): Promise<void> {
    if (this.isRealTime) {
      return this.page.waitForTimeout(duration);
    }
    await this.page.evaluate(([total, step]) => window.testClock.run(total, step), [
      duration,
      frame,
    ] as const);
  }

  /** Spares the page's timers this much of their wait. Game time stands still. */
  async skipTimers(duration: number): Promise<void> {
    await this.page.evaluate((skipped) => window.testClock.skipTimers(skipped), duration);
  }

  /** Waits until the coach has given its last answer, and its idle threads have been let go. */
  async awaitCoachGone(): Promise<void> {
    await expect(async () => {
      await this.skipTimers(COACH_IDLE_MS);
      expect(this.page.workers()).toHaveLength(0);
    }).toPass({ intervals: [20], timeout: 60_000 });
  }

  /** Brings the style sheet's animations, which run on real time, to their end. */
  async finishTransitions(): Promise<void> {
    await this.page.evaluate(() => {
      for (const animation of document.getAnimations()) {
        animation.finish();
      }
    });
  }

  /** Hides or shows the tab, as far as the page can tell. */
  async setHidden(hidden: boolean): Promise<void> {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  /** Taps keys in order, in no time at all. */
  async press(...keys: string[]): Promise<void> {
    for (const key of keys) {
      await this.page.keyboard.press(key);
    }
  }

  async hold(key: string, duration: number, frame = FRAME_MS): Promise<void> {
    await this.page.keyboard.down(key);
    await this.wait(duration, frame);
    await this.page.keyboard.up(key);
  }

  async state(): Promise<State> {
    return (await this.page.evaluate(() => window.tsubu.state())) as State;
  }

  /** The leftmost column of the falling piece. */
  async column(): Promise<number> {
    const { piece } = await this.state();
    expect(piece).not.toBeNull();
    return Math.min(...(piece ?? []).map(([x]) => x));
  }

  /** Repeats `turn` until the game is over. */
  async playOut(turn: () => Promise<void>): Promise<State> {
    while ((await this.state()).phase === "playing") {
      await turn();
    }
    await this.wait(SETTLE_MS);
    const state = await this.state();
    expect(state.phase).toBe("over");
    return state;
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** A row of the compare table, once the coach's ranking has stopped moving the rows about. */
  moveRow(move: string): Locator {
    const rows = this.page.locator(".compare:not([aria-busy=true]) tbody");
    return rows.filter({ has: this.page.getByText(move, { exact: true }) });
  }

  /** The figure in one of the panels beside the board. */
  gauge(name: string): Locator {
    return this.page.locator(`.panel.${name} .figure`);
  }
}

// Runs in the page. The style sheet's animations take real time, for which every click would wait.
function hurryAnimations(): void {
  const hurry = (): void => {
    for (const animation of document.getAnimations()) {
      animation.playbackRate = 1000;
    }
  };
  addEventListener("animationstart", hurry, { capture: true });
  addEventListener("transitionrun", hurry, { capture: true });
}

// Runs in the page.
function removeSound(): void {
  Reflect.deleteProperty(window, "AudioContext");
}

// Runs in the page. Layout, focus and clicks work as before, but nothing is drawn.
function skipPainting(): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("html { opacity: 0 }");
  document.adoptedStyleSheets = [sheet];
}

interface Fixtures {
  /** Whether each game's first-visit help is still to be shown. */
  firstVisit: boolean;
  /** Whether the page can start its audio thread, which then works for as long as the test lasts. */
  hasSound: boolean;
  /** Whether the page is painted, which without a GPU is much of what a test costs. */
  hasPixels: boolean;
  /** Whether the page's clock is the real one, as it must be to agree with a server's. */
  isRealTime: boolean;
  player: Player;
  /** Another player, with a browser profile of their own. */
  newPlayer: (options?: BrowserContextOptions) => Promise<Player>;
}

export const test = base.extend<Fixtures>({
  firstVisit: [false, { option: true }],
  hasSound: [false, { option: true }],
  hasPixels: [false, { option: true }],
  isRealTime: [false, { option: true }],
  newPlayer: async ({ browser, firstVisit, hasSound, hasPixels, isRealTime }, use) => {
    const problems: string[] = [];
    const players: Player[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      const savings = [...(hasSound ? [] : [removeSound]), ...(hasPixels ? [] : [skipPainting])];
      for (const script of [...(isRealTime ? [] : [installClock]), hurryAnimations, ...savings]) {
        await context.addInitScript(script);
      }
      const player = new Player(await context.newPage(), problems, isRealTime);
      players.push(player);
      if (!firstVisit) {
        await player.prefer(Object.fromEntries(GAMES.map((game) => [`${game}.help_seen`, true])));
      }
      return player;
    });
    await Promise.all(players.map(({ page }) => page.context().close()));
    expect(problems).toEqual([]);
  },
  player: async ({ newPlayer }, use) => use(await newPlayer()),
});
