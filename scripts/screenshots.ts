// Takes the pictures in docs/pictures from the built site.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "./chromium";

interface Picture {
  name: string;
  route: string;
  keys: string[];
  night?: boolean;
}

const SITE = pathToFileURL(resolve("build/site/index.html")).href;
const SETTLE_MS = 1500;

function from(game: string, fields: string, rows: string): string {
  const text = `game: ${game}\n${fields}\nboard:\n${rows.replaceAll(" ", "\n")}`;
  return `#/${game}?seed=3&position=${encodeURIComponent(text)}`;
}

const STEER = ["Enter", "ArrowDown", "ArrowDown", "ArrowUp"];
const STACK = "..OO...... .ZOO...T.. ZZSSOOTT.. ZSSTOOITI. JJTTTZIII. JLLLZZIII. JLSSZTIII.";
const SLIDES = ["ArrowLeft", "ArrowDown", "KeyQ", "ArrowRight", "ArrowDown"];

const PICTURES: Picture[] = [
  { name: "home", route: "#/", keys: [] },
  {
    name: "stones",
    route: from("stones", "queue: RB GY", "Y..... Y....G BR...G BRY.BR GGYRBR RRBRYY"),
    keys: STEER,
  },
  { name: "blocks", route: from("blocks", "queue: L I\nhold: T", STACK), keys: STEER, night: true },
  { name: "cube", route: "#/cube?seed=2", keys: Array(12).fill(SLIDES).flat(), night: true },
  { name: "practice", route: "#/practice?lesson=stones/both-ends", keys: [] },
];

const browser = await chromium.launch(chromiumOptions());
for (const { name, route, keys, night } of PICTURES) {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    colorScheme: night ? "dark" : "light",
    locale: "en-GB",
  });
  await page.goto(SITE + route);
  await page.waitForSelector(".screen");
  for (const key of keys) {
    await page.keyboard.press(key);
  }
  await page.waitForTimeout(SETTLE_MS);
  await page.screenshot({ path: `docs/pictures/${name}.png` });
  await page.close();
}
await browser.close();
