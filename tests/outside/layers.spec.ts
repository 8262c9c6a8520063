// The lint's check of the layers, on small trees that keep the rules and that break them.
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";

const SCRIPT = fileURLToPath(new URL("../../scripts/layers.sh", import.meta.url));

const SOUND_TREE = {
  "base/text.c": "#include <stdio.h>\nint gold; // as in chess",
  "games/list.c": '#include "games/chess/game.h"\nconst Game *GAMES[] = {&CHESS};',
  "games/chess/tuned/search.c": '#include "games/chess/game.h"\n#include "engine/game.h"',
  "games/go/game.c": '#include "base/text.h"',
  "analysis/solve.c": '#include "sim/run.h"',
  "hosts/main.c": '#include "hosts/cli/run.h"\n#include "hosts/terminal/play.h"',
  "hosts/cli/screens/a.c": '#include "hosts/cli/run.h"',
  "hosts/cli/run.c": '#include "sound/mixer.h"\nchar *help = "chess or go";',
};

function check(files: Record<string, string>) {
  for (const [name, text] of Object.entries({ ...SOUND_TREE, ...files })) {
    const path = test.info().outputPath("src", name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `${text}\n`);
  }
  const { status, stderr } = spawnSync(SCRIPT, [test.info().outputPath("src")]);
  return { status, complaint: `${stderr}` };
}

test("a tree that keeps the rules passes", () => {
  expect(check({})).toEqual({ status: 0, complaint: "" });
});

const ONLY_THE_LIST = "only games/list.c and the game itself may include chess";

for (const [file, line, reason] of [
  ["base/a.h", '#include "engine/game.h"', "base may not include engine"],
  ["engine/a.h", '#include "games/list.h"', "engine may not include games"],
  ["games/go/a.c", "#include <sim/run.h>", "games may not include sim"],
  ["sim/a.c", '#  include "analysis/solve.h"', "sim may not include analysis"],
  ["sound/a.c", '#include "app/app.h"', "sound may not include app"],
  ["app/a.c", '#include "platform/files.h"', "app may not include platform"],
  ["analysis/a.c", '#include "hosts/cli/output.h"', "analysis may not include hosts"],
  ["games/go/a.c", '#include "games/chess/game.h"', ONLY_THE_LIST],
  ["games/a.c", '#include "games/chess/game.h"', ONLY_THE_LIST],
  ["hosts/cli/a.c", '#include "games/chess/game.h"', ONLY_THE_LIST],
  [
    "hosts/cli/a.c",
    '#include "hosts/terminal/play.h"',
    "only hosts/main.c and the host itself may include hosts/terminal/play.h",
  ],
  ["games/go/a.c", '#include "../chess/game.h"', "write the path of ../chess/game.h from src"],
  ["sim/a.c", "extern const Game CHESS;", "a shared layer names a game"],
  ["analysis/a.c", "go_apply(move);", "a shared layer names a game"],
  ["sound/a.c", 'strcmp(name, "chess");', "a shared layer names a game"],
  ["extras/a.c", "int a;", "extras is no layer"],
] as const) {
  test(`${file} may not say ${line}`, () => {
    expect(check({ [file]: line })).toEqual({ status: 1, complaint: `src/${file}:1: ${reason}\n` });
  });
}
