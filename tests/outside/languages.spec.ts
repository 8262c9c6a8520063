// Everything that the page can say, it can say in English and in Japanese.
import { readdirSync, readFileSync } from "node:fs";
import { BareCore } from "../../scripts/bare-core";
import type { Catalogue } from "../../web/core/catalogue";
import type { Opened, Status } from "../../web/core/session";
import { expect, fromPosition, test } from "./page";

const ROOT = new URL("../../", import.meta.url);

// The page sets these figures in a sentence, or not at all.
const UNLABELLED_FIGURES = ["empty", "next_level", "won"];

function read(path: string): string {
  return readFileSync(new URL(path, ROOT), "utf8");
}

function readWords(name: string): Record<string, string> {
  return JSON.parse(read(`words/${name}.json`));
}

function placeholders(text: string): string[] {
  return [...new Set(text.match(/\{(?!s\})\w+\}/g))].sort();
}

/** The keys that the page makes from the core's names. */
function keysFromCore(): string[] {
  const { calls: core, page } = new BareCore();
  const json = <T>(text: string | null): T => JSON.parse(text ?? "");
  const { callouts, games } = json<Catalogue>(core.catalogue());
  const keys = callouts.map((name) => `callout.${name}`);
  for (const [game, { buttons, handling, variants }] of Object.entries(games)) {
    keys.push(`game.${game}`, `pitch.${game}`, `game_over.${game}`, `help.${game}.1`);
    keys.push(...buttons.map((button) => `action.${game}.${button}`));
    for (const { name, maximum } of handling) {
      keys.push(`setting.${name}`, ...(maximum > 1 ? [`hint.${name}`] : []));
    }
    for (const { mode, size } of variants.filter((each) => !each.versus)) {
      const opened = core.game_open(
        page,
        game,
        mode,
        size ?? "",
        "1",
        "",
        "",
        1,
        "",
        false,
        false,
        0,
      );
      const { gauges, totals } = json<Status>(core.board_status(json<Opened>(opened).pointer));
      const figures = Object.keys({ ...gauges, ...totals })
        .filter((name) => !UNLABELLED_FIGURES.includes(name))
        .map((name) => `stat.${name === "moves" ? `${game}_moves` : name}`);
      keys.push(`mode.${mode}`, `about.${game}.${mode}`, ...figures);
    }
  }
  return keys;
}

/** The format of every error that a player can meet: in the page, or from an outside bot. */
function errorFormats(): string[] {
  const paths = readdirSync(new URL("src", ROOT), { recursive: true, encoding: "utf8" });
  return paths
    .filter(
      (path) => /\.[ch]$/.test(path) && !/^(platform(?!.tbp)|hosts.(cli|terminal))/.test(path),
    )
    .flatMap((path) => [
      ...read(`src/${path}`).matchAll(
        /\b(?:refuse|error_set|notes_add)\([^";{]*((?:"(?:[^"\\]|\\.)*"\s*)+)/g,
      ),
    ])
    .map(([, literals = ""]) => JSON.parse(literals.replace(/(?<!\\)"\s+"/g, "")));
}

test("both languages have the same keys and placeholders", () => {
  const shape = (name: string) =>
    Object.fromEntries(
      Object.entries(readWords(name)).map(([key, text]) => [
        key,
        [text === "", placeholders(text)],
      ]),
    );
  for (const file of readdirSync(new URL("words/en", ROOT))) {
    const name = file.replace(".json", "");
    expect(shape(`ja/${name}`)).toEqual(shape(`en/${name}`));
  }
});

test("every name that the core gives has words", () => {
  const keys = keysFromCore();
  expect(keys).toEqual(expect.arrayContaining(["stat.lines_left", "callout.chain"]));
  const words = { ...readWords("en/page"), ...readWords("en/screens") };
  expect(keys.filter((key) => !(key in words))).toEqual([]);
});

test("every error of the core is translated, with all its details", () => {
  const wanted = errorFormats().map((format) => [
    format,
    (format.match(/%[sd]/g) ?? []).map((_, at) => `{${at}}`),
  ]);
  const given = Object.entries(readWords("ja/errors")).map(([format, text]) => [
    format,
    placeholders(text),
  ]);
  expect(Object.fromEntries(given)).toEqual(Object.fromEntries(wanted));
});

test("the language comes from the browser, and can be switched", async ({ newPlayer }) => {
  const player = await newPlayer({ locale: "ja-JP" });
  const root = player.page.locator("html");
  await player.open(fromPosition("stones", "queue: RB", "RB."));
  await expect(root).toHaveAttribute("lang", "ja");
  await expect(player.page.getByRole("alert")).toHaveText(/^4 行目：行が短すぎます。6 .*、3 /);
  await player.follow("#/");
  await player.button("English").click();
  await player.reload();
  await expect(root).toHaveAttribute("lang", "en");
  await expect(player.page.getByRole("heading", { name: "Stones" })).toBeVisible();
});

test("a switch in mid-game leaves no English behind", async ({ player }) => {
  await player.open("#/cube?seed=1");
  await player.press("a");
  await player.wait(1000, 500);
  await player.button("Settings").click();
  await player.button("日本語").click();
  await player.press("Escape");
  await expect(player.page.locator("dialog")).toHaveCount(0);
  await player.wait(0);
  const spoken = await player.page.locator("body").ariaSnapshot();
  expect(spoken).toContain("左。スコア 0。");
  // The snapshot's own words are in lower case.
  expect(spoken.replace(/\/url: .*/g, "")).not.toMatch(/[A-Z][a-z]|empty/);
});
