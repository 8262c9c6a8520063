// The library as other people's programs get it: installed and then moved, or fetched by CMake.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { GAMES } from "./page";
import { expect, ROOT, type Shell, test } from "./shell";

const STRICT = "-pedantic -Wall -Wextra -Wconversion -Werror";
const ALL_THREADS_AGREE = "4 4 4";
const COMPILING_MS = 300_000;

function installAndMove(shell: Shell): Record<string, string> {
  shell.make(`install-native PREFIX="$PWD/first"`);
  shell.run("mv first 'second home'");
  const prefix = join(shell.folder, "second home");
  const lib = shell.run(`dirname "$(find "${prefix}" -name libtsubu.a)"`);
  return {
    PREFIX: prefix,
    LIB: lib,
    PATH: `${prefix}/bin:${process.env.PATH}`,
    PKG_CONFIG_PATH: `${lib}/pkgconfig`,
    LD_LIBRARY_PATH: lib,
  };
}

test("both libraries give exactly the header's names, and cannot print or exit", ({ shell }) => {
  const installed = installAndMove(shell);
  const names = (options: string): string[] =>
    shell.run(`nm ${options} | awk 'NF > 1 { print $NF }'`, installed).split("\n").sort();
  const header = readFileSync(join(ROOT, "include/tsubu/tsubu.h"), "utf8");
  const declared = [...header.matchAll(/^TSUBU_API .*?(tsubu_\w+)\(/gm)].map((it) => it[1]).sort();
  expect(declared).toContain("tsubu_version");
  expect(names(`--defined-only --dynamic "$LIB/libtsubu.so"`)).toEqual(declared);
  expect(names(`--defined-only --extern-only "$LIB/libtsubu.a"`)).toEqual(declared);
  expect(names(`--undefined-only "$LIB/libtsubu.a"`).join(" ")).not.toMatch(
    /\b_*(v?f?printf|f?puts|f?write|perror|abort|exit|assert)/,
  );
  const needs = shell.run(`objdump -p "$LIB/libtsubu.so" | grep -E 'NEEDED|SONAME'`, installed);
  expect(needs.replace(/\s+/g, " ")).toBe("NEEDED libm.so.6 NEEDED libc.so.6 SONAME libtsubu.so.0");
});

test("the header is strict C99 and C++, and pkg-config knows the version", ({ shell }) => {
  const installed = installAndMove(shell);
  const source = `#include <tsubu/tsubu.h>
    #include <stdio.h>
    int main(void) { return printf("tsubu %s", tsubu_version()) < 0; }`;
  const version = shell.run("tsubu --version", installed);
  expect(`tsubu ${shell.run("pkg-config --modversion tsubu", installed)}`).toBe(version);
  for (const compiler of ["cc -x c -std=c99", "c++ -x c++ -std=c++98", "c++ -x c++ -std=c++20"]) {
    const compile = `eval "${compiler} ${STRICT} - $(pkg-config --cflags --libs tsubu)"`;
    const script = `${compile} <<<"$SOURCE"; ./a.out`;
    expect(shell.run(script, { ...installed, SOURCE: source })).toBe(version);
  }
});

test("the example bots play games that verify", ({ shell }) => {
  const installed = installAndMove(shell);
  shell.run(`cp "$PREFIX"/share/doc/tsubu/examples/* .`, installed);
  shell.run(`eval "cc -std=c99 ${STRICT} bot.c $(pkg-config --cflags --libs tsubu)"`, installed);
  const verified = (bot: string) =>
    JSON.parse(shell.run(`${bot} | tsubu verify - --json`, installed));
  for (const game of GAMES) {
    const result = verified(`./a.out ${game}`);
    expect(result).toMatchObject({ ok: true, game });
    expect(result.score).toBeGreaterThan(0);
  }
  expect(verified("python3 bot.py")).toMatchObject({ ok: true, game: "blocks", moves: 50 });
  expect(shell.attempt("./a.out chess", installed).stderr).toContain("the games are");
});

test("find_package gives a shared and a static library", ({ shell }) => {
  const { PREFIX = "" } = installAndMove(shell);
  shell.run(
    `cmake -S "$ROOT/tests/consumer" -B out -G Ninja -DCMAKE_PREFIX_PATH="$PREFIX"
     cmake --build out`,
    { PREFIX },
  );
  expect(shell.run("out/threads")).toBe(ALL_THREADS_AGREE);
  shell.run(`rm -r "${PREFIX}"`);
  expect(shell.run("out/threads_static")).toBe(ALL_THREADS_AGREE);
});

test("FetchContent builds the library alone, and threads do not race in it", ({ shell }) => {
  test.setTimeout(COMPILING_MS);
  // A repository of the files as they are now, committed or not.
  shell.run(`export GIT_DIR="$PWD/tsubu.git"
    git init --quiet --bare --initial-branch=main
    git -C "$ROOT" --work-tree=. add --all
    git --work-tree="$ROOT" -c user.name=Test -c user.email=test@tsubu.invalid \
      -c commit.gpgsign=false commit --quiet --no-verify --message=Test`);
  // ThreadSanitizer does not run under every kernel.
  const probe = shell.attempt("echo 'int main(){}' | cc -fsanitize=thread -x c - && ./a.out");
  const flags = probe.status === 0 ? "-fsanitize=thread" : "";
  shell.run(`cmake -S "$ROOT/tests/consumer" -B out -G Ninja -DTSUBU_URL="file://$PWD/tsubu.git" \
      -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS="${flags}" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
    cmake --build out --parallel 1 | tail`);
  expect(shell.run("out/threads")).toBe(ALL_THREADS_AGREE);

  const compiled: { file: string; command: string }[] = JSON.parse(
    readFileSync(join(shell.folder, "out/compile_commands.json"), "utf8"),
  );
  const hosts = compiled.flatMap(({ file }) => /\/src\/hosts\/(\w+)/.exec(file)?.[1] ?? []);
  expect([...new Set(hosts)]).toEqual(["library"]);
  const own = compiled.find(({ file }) => file.endsWith("threads.c"))?.command.replace(flags, "");
  expect(own?.match(/ -[IDWOf]\S*/g)).toEqual([` -I${shell.folder}/out/_deps/tsubu-src/include`]);
  expect(shell.run("cat out/CMakeCache.txt")).not.toMatch(/curses|pkg_?config_executable/i);
  expect(shell.run("cmake --install out --prefix installed >/dev/null; ls")).not.toContain(
    "installed",
  );
});
