// Home, the day's plan, puzzles and trainers on the page. Their decisions are tested in tests/app.
import { expect, GAMES, type Player, SETTLE_MS, test } from "./page";
import { json } from "./program";

const SLIDES = { "x+": "d", "x-": "a", "y+": "w", "y-": "s", "z+": "e", "z-": "q" };

const strip = ({ page }: Player) => page.locator(".goal-strip");

async function openPuzzle(player: Player, query: string): Promise<void> {
  await player.open(`#/puzzles?${query}`);
  await player.page.locator(".goal-strip .condition").waitFor();
}

test.beforeEach(({ player }) => player.withBlankWebgl());

test("a first visit has one place to start, and a chain is three keys away", async ({ player }) => {
  await player.open("#/");
  await expect(player.page.locator(".primary")).toHaveCount(1);
  await expect(player.page.locator(".bests")).toHaveCount(0);
  await player.page.getByRole("link", { name: "Start here" }).click();
  await player.page.locator(".goal-strip .condition").waitFor();
  await player.press("ArrowLeft", "Space");
  await player.wait(4 * SETTLE_MS);
  await expect(strip(player)).toContainText("Solved");
  await player.follow("#/");
  await expect(player.page.locator(".streak")).toHaveText("1day streak");
  await player.page.getByRole("link", { name: "Go", exact: true }).click();
  await expect(player.page.locator(".lesson-desk")).toBeVisible();
  expect(player.page.url()).toContain("lesson=stones");
});

test("a seed from the command line is the same puzzle on the page, and is rated", async ({
  player,
}) => {
  const { seed, solution, rating } = json([
    "puzzles",
    "cube",
    "--rating",
    "900",
    "--theme",
    "corner",
  ]);
  await player.watchClipboard();
  await openPuzzle(player, `game=cube&seed=${seed}`);
  expect(await player.copyWith("Copy a link")).toContain(`#/puzzles?game=cube&seed=${seed}`);
  await expect(player.page.getByText("Puzzle rating")).toHaveCount(0);
  await player.press(...solution.map((move) => SLIDES[move]));
  await expect(strip(player)).toContainText("Solved!Corner");
  await expect(player.page.locator("aside")).toContainText(`Puzzle rating ${rating}`);
  await expect(player.page.locator(".gain")).toBeVisible();
  await player.press("Enter");
  await expect(strip(player)).toContainText("Moves: 0");
  await player.follow("#/progress?game=cube");
  await expect(player.page.getByRole("img", { name: /^Puzzle rating: \d+$/ })).toBeVisible();
  await expect(player.page.getByRole("link", { name: /Corner.*1 \/ 1/ })).toBeVisible();
});

for (const game of GAMES) {
  test(`the solution of a puzzle of ${game} is played on the board`, async ({ player }) => {
    await openPuzzle(player, `game=${game}&theme=rescue`);
    await player.press("h");
    await player.wait(40 * SETTLE_MS, 250);
    await expect(strip(player)).toContainText("Rescue");
    await expect(player.page.locator(".loss")).toBeVisible();
    expect((await player.state()).moves).toBeGreaterThan(1);
  });
}

test("a theme that a game lacks is refused with those that it has", async ({ player }) => {
  await player.open("#/puzzles?game=cube&theme=<b>tail");
  await expect(player.page.getByRole("alert")).toContainText(/"<b>tail".*cascade/);
  await player.follow("#/trainer?game=cube&name=tki");
  await expect(player.page.getByRole("alert")).toContainText("no trainer");
});

test("a rush runs out", async ({ player }) => {
  await player.open("#/puzzles?game=blocks&mode=rush");
  await player.press("Enter");
  await player.page.locator(".goal-strip .condition").waitFor();
  await player.wait(61 * SETTLE_MS, SETTLE_MS);
  await expect(player.page.locator("aside")).toContainText(/1:5\d|2:00/);
  await player.wait(125 * SETTLE_MS, SETTLE_MS);
  await expect(strip(player)).toContainText("The rush is over");
});

test("trainers rule on a move at once, by keys and by touch", async ({ player }) => {
  await player.open("#/train?game=blocks");
  await player.page.getByRole("link", { name: /^TKI/ }).click();
  await expect(strip(player)).toContainText("Build: TKI");
  await player.press("x", ...Array(5).fill("ArrowRight"), "ArrowLeft", "Space");
  await expect(strip(player)).toContainText("belongs elsewhere");
  await player.press("Enter");
  expect((await player.state()).moves).toBe(0);

  await player.follow("#/trainer?game=cube&name=reading");
  await player.press("1");
  await player.page.locator(".tile-choices button").nth(1).click();
  await expect(player.page.locator(".tile-choices [aria-pressed=true]")).toHaveCount(2);
  await player.button("Slide").click();
  await expect(strip(player)).toContainText(/Right!|Not quite/);
  expect((await player.state()).moves).toBe(1);
});

test("endless practice is one tap from home, with undo and no ranking", async ({ player }) => {
  await player.open("#/");
  await player.page.getByRole("link", { name: "Endless practice" }).click();
  await expect(strip(player)).toContainText("No chain ready yet");
  await expect(player.button("Coach’s ranking")).toHaveAttribute("aria-pressed", "false");
  for (let pair = 0; pair < 4; pair++) {
    await player.press("Space");
    await player.wait(3 * SETTLE_MS, 250);
  }
  await player.press("u");
  await player.reload();
  expect(await player.state()).toMatchObject({ mode: "classic", moves: 3 });
  await player.button("New deal").click();
  expect(await player.state()).toMatchObject({ moves: 0, board: [] });
});

test("a finished daily gets its medals, and is reviewed for the plan", async ({ player }) => {
  await player.open("#/daily");
  await expect(player.page.locator(".medals li", { hasText: /\d/ })).toHaveCount(9);
  await player.page.locator("a[href^='#/blocks?daily']").click();
  await player.button("Start").click();
  await player.awaitCountdown();
  let piece = 0;
  await player.playOut(async () => {
    const key = ["ArrowLeft", "ArrowRight", "x"][piece++ % 3];
    await player.press(key, key, key, "Space");
    await player.wait(100);
  });
  await expect(player.page.locator(".card .medals li")).toHaveCount(3);
  await player.follow("#/");
  await expect(player.page.locator(".next-step")).toContainText(
    /Today in Blocks.*1 mistake to try again/,
  );
  await player.follow("#/progress");
  await expect(player.page.locator(".habit-row").first()).toBeInViewport();
  await expect(player.page.getByRole("img", { name: /^Accuracy/ })).toBeVisible();
});
