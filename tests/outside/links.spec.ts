// Links on the command line, with fumens checked both ways against the tetris-fumen package.
import { spawnSync } from "node:child_process";
import { dirname } from "node:path";
import { expect, test } from "@playwright/test";
import { decoder, encoder, Field } from "tetris-fumen";
import { json, PROGRAM, refusal, saved, succeed } from "./program";

const PIECES = "IOTSZJL";
const COLUMNS = 10;
const FUMEN_LINES = 23;
const PUYOP = "https://www.puyop.com/s/g00_f0";

interface Sample {
  board: string[];
  queue: string[];
  hold: string | null;
}

// Two boards of each height that a fumen holds, and queues from none to the longest.
function samples(): Sample[] {
  let state = 1;
  const pick = (letters: string) => {
    state = (state * 48271) % 2147483647;
    return letters.charAt(state % letters.length);
  };
  const picks = (letters: string, length: number) => Array.from({ length }, () => pick(letters));
  const row = () => picks(`${PIECES}X....`, COLUMNS - 1).join("") + pick(PIECES);
  return Array.from({ length: 2 * (FUMEN_LINES + 1) }, (_, index) => ({
    board: Array.from({ length: Math.floor(index / 2) }, row),
    queue: picks(PIECES, index === 1 ? 256 : index % 7),
    hold: index % 3 === 2 ? pick(PIECES) : null,
  }));
}

function textOf({ board, queue, hold }: Sample): string {
  return `game: blocks\nqueue: ${queue.join(" ")}\nhold: ${hold ?? ""}\nboard:\n${board.join("\n")}`;
}

function quizOf({ queue: [current, ...rest], hold }: Sample): string {
  return current || hold ? `#Q=[${hold ?? ""}](${current ?? ""})${rest.join("")}` : "";
}

function fieldOf({ board }: Sample): Field {
  return Field.create(board.join("").replaceAll(".", "_"));
}

function commented(comment: string): string {
  return encoder.encode([{ comment }]);
}

test.describe("tetris-fumen", () => {
  test("reads our fumens, and would write them the same", () => {
    for (const sample of samples()) {
      const { link } = json(["link", "-"], textOf(sample));
      const pages = decoder.decode(link);
      expect(pages).toHaveLength(1);
      expect(pages[0]?.field.str()).toBe(fieldOf(sample).str());
      expect(pages[0]?.comment).toBe(quizOf(sample));
      expect(pages[0]?.flags.quiz).toBe(quizOf(sample) !== "");
      expect(link).toBe(encoder.encode([{ field: fieldOf(sample), comment: quizOf(sample) }]));
    }
  });

  test("writes fumens whose first page we read", () => {
    for (const sample of samples()) {
      const fumen = encoder.encode([
        { field: fieldOf(sample), comment: `${quizOf(sample)};パフェ 100%` },
        { comment: "#Q=[Z](Z)ZZ" },
      ]);
      expect(json(["show", fumen])).toMatchObject({ game: "blocks", ...sample });
    }
  });
});

test.describe("a quiz", () => {
  test("may be typed loosely", () => {
    for (const quiz of ["#Q=[s](t)io", "#Q= [S] (T) I O", "#Q=[S]()TIO", "#Q=[S](T)IO 練習"]) {
      expect(json(["show", commented(quiz)])).toMatchObject({ hold: "S", queue: ["T", "I", "O"] });
    }
  });

  test("that cannot be read whole is kept as a comment, and that is said", () => {
    const noteOn = (link: string): string =>
      spawnSync(PROGRAM, ["show", link], { encoding: "utf8" }).stderr;
    expect(noteOn(commented(`#Q=[](T)${"I".repeat(256)}`))).toContain("the first 256");
    // The package reads a quiz without brackets, but will not write one.
    const bare = "v115@vhAAgWKAFLDmClcxwCJHBAA";
    expect(decoder.decode(bare)[0]?.comment).toBe("#Q=TIO");
    expect(noteOn(bare)).toContain("not in the form");
  });
});

test.describe("POSITION", () => {
  test("may be a link as the operand, in a file or on standard input", () => {
    const expected = {
      game: "stones",
      mode: "classic",
      board: ["G....."],
      queue: ["YR"],
      pages: 1,
      notes: [],
    };
    expect(json(["show", PUYOP])).toEqual(expected);
    expect(json(["show", saved("link.txt", `${PUYOP}\r\n`)])).toEqual(expected);
    expect(json(["show", "-"], PUYOP)).toEqual(expected);
    expect(json(["move", PUYOP, "2r"]).board).toEqual(["GYR..."]);
  });

  test("is a file if there is one, even with a link for its name and in its comments", () => {
    const name = "v115@vhAAgH";
    const cwd = dirname(saved(name, `# ${name}\ngame: stones\nboard:\n`));
    const { stdout } = spawnSync(PROGRAM, ["show", name, "--json"], { cwd, encoding: "utf8" });
    expect(JSON.parse(stdout).game).toBe("stones");
  });

  test("that is a bad link is refused with the cause", () => {
    expect(refusal(["show", "v115@vh"], 2)).toBe("tsubu: the link is cut off; copy all of it\n");
    expect(refusal(["show", "-"], 2, "v105@7eAA4G")).toContain('version "105"');
    expect(refusal(["show", "-"], 2, `v115@${"A".repeat(2 ** 22)}`)).toContain("larger than");
  });
});

test.describe("link", () => {
  test("prints the link alone", () => {
    expect(succeed(["link", "https://ips.karou.jp/simu/ps.html?g00_61"])).toBe(`${PUYOP}\n`);
  });

  test("refuses what no link can hold", () => {
    const tall = `game: blocks\nboard:\n${"X.........\n".repeat(FUMEN_LINES + 1)}`;
    expect(refusal(["link", "-"], 2, tall)).toContain("line 24, but a fumen holds only 23 lines");
    const cube = `game: cube\nboard:\n${"2 . .\n".repeat(9)}`;
    expect(refusal(["link", "-"], 2, cube)).toContain("cube has no link format");
  });
});
