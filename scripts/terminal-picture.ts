// Takes docs/pictures/terminal.png: plays the built program in tmux, and has Chromium draw the
// screens that tmux captures.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "./chromium";

interface Shot {
  options: string[];
  position?: string;
  /** Keys as tmux names them, each lot with the text to wait for before it. */
  steps: [text: string, keys: string][];
}

interface Pen {
  ink: string;
  paper: string;
  bold: boolean;
  underlined: boolean;
}

const COLUMNS = 80;
const LINES = 24;
const CELL_WIDTH_PX = 8;
const CELL_HEIGHT_PX = 16;
const POLL_MS = 100;
const MOST_POLLS = 200;
const SETTLE_MS = 1500;
const GROUND = 233;
const PLAIN: Pen = { ink: "#ccc", paper: "#000", bold: false, underlined: false };

const SHOTS: Shot[] = [
  { options: [], steps: [["Marathon", "Right"]] },
  {
    options: ["--seed", "3"],
    position: `game: stones
      mode: classic
      queue: RB YG RR
      board:\n${"Y..... R....G RR..YG GBBXYG GYBRBB GYYGYB".replaceAll(" ", "\n")}`,
    steps: [["Start", "Enter Down Down Down Up"]],
  },
  {
    options: ["--seed", "3"],
    position: `game: blocks
      queue: T I O S
      hold: L
      board:\n${"I......... IT......OO ITT....JOO ITSSS.JJJZ XXXXXXX.XX".replaceAll(" ", "\n")}`,
    steps: [
      ["Start", "Enter Down Down Down h"],
      ["Show the move", "h"],
      ["The coach plays", ""],
    ],
  },
  {
    options: ["--replay", resolve("tests/replays/cube-4x4x4-classic.tsubu")],
    steps: [["Speed", "Space End PageUp PageUp Left"]],
  },
];

// A font's block elements leave gaps between lines, so these are drawn, as paths in a cell's pixels.
const BLOCKS: Record<string, string> = {
  "█": "M0 0H8V16H0",
  "▀": "M0 0H8V8H0",
  "▄": "M0 8H8V16H0",
  "▌": "M0 0H4V16H0",
  "▐": "M4 0H8V16H4",
  "▘": "M0 0H4V8H0",
  "▝": "M4 0H8V8H4",
  "▛": "M0 0H8V8H4V16H0",
  "▜": "M0 0H8V16H4V8H0",
  "▕": "M7 0H8V16H7",
  "▁": "M0 15H8V16H0",
};

const home = mkdtempSync(join(tmpdir(), "tsubu-"));

/** Runs a command on a server of our own, whose player has no files yet. */
function tmux(...words: string[]): string {
  return execFileSync("tmux", ["-u", "-S", join(home, "socket"), "-f", "/dev/null", ...words], {
    env: { PATH: process.env.PATH, HOME: home, LANG: "C.UTF-8" },
    encoding: "utf8",
  });
}

async function awaitText(text: string): Promise<void> {
  for (let polls = 0; !tmux("capture-pane", "-p").includes(text); polls++) {
    if (polls === MOST_POLLS) {
      throw new Error(`"${text}" never came:\n${tmux("capture-pane", "-p")}`);
    }
    await sleep(POLL_MS);
  }
}

/** Plays in a new window, and gives its screen with the escape sequences for its colours. */
async function capture({ options, position, steps }: Shot): Promise<string> {
  const command = ["env", "TERM=tmux-256color", resolve("build/tsubu"), "play", ...options];
  if (position) {
    writeFileSync(join(home, "position"), position);
    command.push("--position", join(home, "position"));
  }
  tmux("new-window", ...command);
  for (const [text, keys] of steps) {
    await awaitText(text);
    tmux("send-keys", ...keys.split(" "));
  }
  await sleep(SETTLE_MS);
  const screen = tmux("capture-pane", "-p", "-e", "-N");
  tmux("kill-window");
  return screen;
}

/** The program keeps to xterm's cube of 6×6×6 colours, from 16, and its greys, from 232. */
function colour(index: number): string {
  const steps = [36, 6, 1].map((place) => Math.floor((index - 16) / place) % 6);
  const levels = steps.map((step) => (step === 0 ? 0 : 55 + 40 * step));
  const grey = 8 + 10 * (index - 232);
  return `rgb(${index >= 232 ? [grey, grey, grey] : levels})`;
}

function changePen(before: Pen, codes: string): Pen {
  let pen = { ...before };
  for (const [code, layer, index] of codes.matchAll(/([34])8;5;(\d+)|\d+/g)) {
    if (layer) {
      pen[layer === "3" ? "ink" : "paper"] = colour(Number(index));
    } else if (code === "0") {
      pen = { ...PLAIN };
    } else {
      pen.bold ||= code === "1";
      pen.underlined ||= code === "4";
    }
  }
  return pen;
}

function shape(path: string, x: number, y: number, fill: string): string {
  return `<path d="${path}" transform="translate(${x} ${y})" fill="${fill}"/>`;
}

function glyph(character: string, x: number, y: number, { ink, bold }: Pen): string {
  const block = BLOCKS[character];
  if (block) {
    return shape(block, x, y, ink);
  }
  const look = `fill="${ink}" font-weight="${bold ? "bold" : "normal"}"`;
  return `<text x="${x}" y="${y}" dy="0.93em" ${look}>&#${character.codePointAt(0)};</text>`;
}

function draw(screen: string): string {
  const papers: string[] = [];
  const glyphs: string[] = [];
  let pen = PLAIN;
  for (const [row, line] of screen.split("\n").entries()) {
    const y = row * CELL_HEIGHT_PX;
    let x = 0;
    for (const [token, codes] of line.matchAll(/\p{Cc}\[([\d;]*)m|./gu)) {
      if (codes !== undefined) {
        pen = changePen(pen, codes);
        continue;
      }
      // To the end of the line, since tmux leaves out cells that were cleared to that colour.
      papers.push(shape(`M0 0H${COLUMNS * CELL_WIDTH_PX}V${CELL_HEIGHT_PX}H0`, x, y, pen.paper));
      glyphs.push(glyph(token, x, y, pen));
      if (pen.underlined) {
        glyphs.push(glyph("▁", x, y, pen));
      }
      x += CELL_WIDTH_PX;
    }
  }
  const size = `width="${COLUMNS * CELL_WIDTH_PX}" height="${LINES * CELL_HEIGHT_PX}"`;
  return `<svg ${size} style="background: ${colour(GROUND)}">${papers.join("")}${glyphs.join("")}</svg>`;
}

const screens: string[] = [];
tmux("new-session", "-d", "-x", `${COLUMNS}`, "-y", `${LINES}`, "cat");
try {
  for (const shot of SHOTS) {
    screens.push(draw(await capture(shot)));
  }
} finally {
  tmux("kill-server");
  rmSync(home, { recursive: true, maxRetries: 3 });
}

const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage();
await page.setContent(`<main style="display: inline-grid; grid-template-columns: auto auto; gap: 6px;
  padding: 3px; background: #555; font: 13.3px 'DejaVu Sans Mono'">${screens.join("")}</main>`);
await page.locator("main").screenshot({ path: "docs/pictures/terminal.png" });
await browser.close();
