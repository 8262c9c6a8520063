// The arena as a study board.
import { readFileSync } from "node:fs";
import { decoder, encoder, Field } from "tetris-fumen";
import { expect, fromPosition, type Player, SETTLE_MS, test } from "./page";

const PUZZLE = "https://ishikawapuyo.net/simu/pn.html?3r0p90_A1__u02";
const OPENING = fromPosition("blocks", "queue: O I T", "XXXX......").replace(
  "blocks?",
  "practice?",
);

function pasted(text: string): string {
  return `#/practice?position=${encodeURIComponent(text)}`;
}

async function load(player: Player, text: string): Promise<void> {
  await player.button("Share").click();
  await player.page.locator(".share textarea").fill(text);
  await player.button("Load this").click();
}

async function branch(player: Player): Promise<void> {
  await player.open(OPENING);
  await player.press("Space", "u", "ArrowRight", "ArrowRight", "Space");
  await player.wait(SETTLE_MS);
  await player.button("Study").click();
}

const board = async (player: Player) => (await player.state()).board;

test.beforeEach(({ player }) => player.withoutWebgl());

test("another move after an undo is a branch, and both survive a reload", async ({ player }) => {
  await branch(player);
  await player.page.getByRole("textbox", { name: "Comment" }).fill("<b>right</b> 右");
  await player.reload();
  expect(await board(player)).toEqual(["......OO..", "XXXX..OO.."]);
  await expect(player.page.locator(".tree .remark").last()).toHaveText("<b>right</b> 右");
  await player.button("O5u1").click();
  expect(await board(player)).toEqual(["....OO....", "XXXXOO...."]);
  await player.press("n");
  expect(await board(player)).toEqual(["......OO..", "XXXX..OO.."]);
  await player.press("Home");
  expect(await board(player)).toEqual(["XXXX......"]);
});

test("a study is kept by name, goes on being kept, and can be deleted", async ({ player }) => {
  await branch(player);
  await player.page.getByRole("textbox", { name: "Name of this study" }).fill("Two ways");
  await player.button("Keep").click();
  await player.page.getByRole("textbox", { name: "Comment" }).fill("later");
  await player.follow("#/practice?game=cube");
  await player.button("Study").click();
  await player.page.getByRole("link", { name: /Two ways/ }).click();
  await expect(player.page.getByRole("textbox", { name: "Comment" })).toHaveValue("later");
  await player.button("Delete “Two ways”").click();
  await expect(player.page.getByRole("link", { name: /Two ways/ })).toHaveCount(0);
  await player.button("Undo the last deletion").click();
  await expect(player.page.getByRole("link", { name: /Two ways/ })).toHaveCount(1);
});

test("a study is shared as one link, a fumen, a file and a picture", async ({ player }) => {
  await player.watchClipboard();
  await branch(player);
  await player.button("Share").click();
  const pages = decoder.decode(await player.copyWith("Copy the line as a fumen"));
  expect(pages[0].operation).toMatchObject({ type: "O", x: 6 });
  const saved = async (button: string): Promise<string> => {
    const download = player.page.waitForEvent("download");
    await player.button(button).click();
    return (await download).path();
  };
  expect(readFileSync(await saved("Download"), "utf8")).toMatch(/^tsubu study 1.*O5u1.*O7u1/s);
  expect(readFileSync(await saved("Save a picture"), "latin1")).toMatch(/^.PNG/);
  await player.open(new URL(await player.copyWith("Copy the study’s link")).hash);
  await expect(player.button("O5u1")).toBeVisible();
});

test("a long fumen opens whole, and its link is said to be too long", async ({ player }) => {
  const pages = Array.from({ length: 1000 }, (_, page) => ({
    field: Field.create("X".repeat(1 + (page % 9)).padEnd(10, "_")),
    comment: `page ${page + 1}`,
  }));
  await player.watchClipboard();
  await player.open(OPENING);
  await load(player, encoder.encode(pages));
  await expect(player.page.locator(".goal-strip")).toContainText("1 / 1,000");
  await player.press("End", "PageUp");
  await player.reload();
  await expect(player.page.locator(".goal-strip")).toContainText("page 999");
  await player.button("Share").click();
  await player.copyWith("Copy the line as a fumen");
  await expect(player.page.locator(".share")).toContainText("send it as a file");
});

test("what cannot be kept is said at once", async ({ player }) => {
  await player.open(pasted(PUZZLE.replace("u02", "z05")));
  await expect(player.page.locator(".notes")).toContainText('"z05" is not one that is known');
});

test("a chain puzzle opens as a puzzle, and its link stays the puzzle", async ({ player }) => {
  await player.watchClipboard();
  await player.open(pasted(PUZZLE));
  await expect(player.page.locator(".goal-strip")).toContainText("Make a 2-chain, exactly");
  await expect(player.button("Coach’s ranking")).toHaveAttribute("aria-pressed", "false");
  await player.button("All solutions").click();
  await expect(player.page.getByText("3 solutions, and there are no more.")).toBeVisible();
  await player.page.locator(".solutions button").first().click();
  await player.wait(6 * SETTLE_MS, 100);
  await expect(player.page.locator(".goal-strip")).toContainText("Solved!");
  await player.button("Share").click();
  expect(await player.copyWith("Copy as a chain puzzle")).toBe(PUZZLE);
});

test("a record is stepped through and reviewed, and a link starts a game", async ({ player }) => {
  await player.open(pasted("https://www.puyop.com/s/_086M"));
  await player.press("PageDown");
  expect(await board(player)).toEqual(["R.....", "R....."]);
  await player.button("Review these moves (2)").click();
  await expect(player.page.getByText("Accuracy").first()).toBeVisible();
  await player.button("Back").click();
  await expect(player.button("Review these moves (2)")).toBeVisible();
  await player.open(pasted("v110@neD3vbA4G").replace("practice", "blocks"));
  expect(await board(player)).toEqual(["XXXX......"]);
});

test("the chance of a perfect clear is counted, and a long count is stopped", async ({
  player,
}) => {
  await player.open(pasted("XX_____XXX\nXX______XX\nXX____XXXX\nXX_____XXX"));
  await player.button("Perfect clear chance").click();
  await expect(player.page.locator(".solver-answer")).toContainText("3,462 of 5,040");
  await player.follow(pasted("game: blocks\nboard:"));
  await player.button("Perfect clear chance").click();
  await expect(player.page.locator(".chance")).toBeVisible();
  await player.button("Stop").click();
  await expect(player.page.locator(".solver-answer progress")).toHaveCount(0);
  await expect(player.page.locator(".solver-answer")).toContainText("That is a sample");
});

test("a quick drag paints a whole line, which is one step", async ({ player }) => {
  await player.open(`${pasted("game: blocks\nqueue: O\nboard:")}&edit`);
  await player.page.locator('[data-cell="0 0 0"]').hover();
  await player.page.mouse.down();
  await player.page.locator('[data-cell="8 0 0"]').hover();
  await player.page.mouse.up();
  expect((await board(player))[0]).toMatch(/^\w{9}\.$/);
  await player.button("Undo").click();
  expect(await board(player)).toEqual([]);
});

test("the editor sets exact and coloured goals, and a size can be undone", async ({ player }) => {
  await player.open(`${pasted(PUZZLE)}&edit`);
  await player.page.getByLabel("Exactly").uncheck();
  await player.page.getByRole("checkbox", { name: "Clear all" }).check();
  await player.page.getByRole("combobox", { name: "Colour" }).selectOption("blue");
  await player.page.getByLabel("With one move").check();
  await player.button("Share").click();
  await expect(player.page.locator(".share textarea")).toHaveValue(
    /goal: chain 2, clear all blue, together/,
  );
  await player.follow(`${pasted("0000001000210123")}&edit`);
  const flat = await board(player);
  await player.button("3×3×3").click();
  expect(await board(player)).toHaveLength(27);
  await player.button("Undo").click();
  expect(await board(player)).toEqual(flat);
});

test("a pasted chain can be fired, and Step stays on", async ({ player }) => {
  await player.open(pasted(PUZZLE));
  await player.button("Step").click();
  await load(player, "game: stones\nmode: classic\nboard:\nB.....\nRBBB..\nRRRG..");
  await expect(player.button("Step")).toHaveAttribute("aria-pressed", "true");
  await player.page.getByRole("button", { name: "Fire the chain" }).click();
  await player.wait(2 * SETTLE_MS, 100);
  await expect(player.page.getByRole("button", { name: "Next link" })).toBeVisible();
});

test("Study on the home screen opens at the box for pasting", async ({ newPlayer }) => {
  const player = await newPlayer({ viewport: { width: 360, height: 640 }, hasTouch: true });
  await player.open("#/");
  await player.page.getByRole("link", { name: "Study" }).click();
  await player.page.locator(".share textarea").fill("v115@vhCTJJxvBAAA");
  await player.button("Load this").click();
  await expect(player.page.locator(".screen.practice.blocks")).toBeVisible();
});
