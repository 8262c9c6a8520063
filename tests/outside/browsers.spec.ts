// The oldest browsers that the page runs in, and what an older one is told.
import { readdirSync, readFileSync } from "node:fs";
import { OLDEST } from "../../scripts/parts";
import { expect, SITE, test } from "./page";

const ROOT = new URL("../../", import.meta.url);
const NEEDED = new RegExp(
  `Chrome.+Edge ${OLDEST.chrome}.+Firefox ${OLDEST.firefox}.+Safari ${OLDEST.safari}`,
);

// Newer than one of the oldest browsers, and fatal to a rule or to legibility there.
const NEWER_STYLES =
  /:has\(|paint-order|light-dark\(|subgrid|@scope|@starting-style|\(from |\dr?lh\b|&/;

test("both READMEs name the oldest browsers", () => {
  for (const name of ["README.md", "README.ja.md"]) {
    expect(readFileSync(new URL(name, ROOT), "utf8"), name).toMatch(NEEDED);
  }
});

test("the style sheets need nothing newer", () => {
  const sheets = readdirSync(new URL(SITE)).filter((name) => name.endsWith(".css"));
  expect(sheets).toContain("style.css");
  for (const name of sheets) {
    expect(NEWER_STYLES.exec(readFileSync(new URL(name, SITE), "utf8"))?.[0], name).toBeUndefined();
  }
});

test("an older browser is told what is needed, in both languages", async ({ player }) => {
  await player.page.addInitScript(() => {
    CSS.supports = () => false;
  });
  await player.page.goto(`${SITE}index.html#/stones`);
  await expect(player.page.locator("body > *")).toHaveText([NEEDED, NEEDED]);
  await expect(player.page.locator("[lang=ja]")).toContainText("必要です");
});

test("a browser with WebAssembly turned off is told so", async ({ player }) => {
  await player.page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  await player.page.goto(`${SITE}index.html#/stones`);
  await expect(player.page.locator(".unsupported")).toContainText("with WebAssembly turned on");
});
