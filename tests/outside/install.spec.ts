// make install, uninstall and dist; tsubu web; the man page and the completion.
import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { mergeTests } from "@playwright/test";
import { test as withPlayer } from "./page";
import { succeed } from "./program";
import { expect, ROOT, type Shell, test as withShell } from "./shell";

const test = mergeTests(withShell, withPlayer);

const PAGE = "share/tsubu/site/index.html";

function commandsInHelp(): string[] {
  const table = /Commands:\n(.*?)\n\n/s.exec(succeed(["--help"]))?.[1] ?? "";
  return table.split("\n").map((line) => line.trim().split(" ")[0] ?? "");
}

function optionsInHelp(command: string): string[] {
  return [...succeed([command, "--help"]).matchAll(/^ {2}.{4}(--[a-z-]+)/gm)].map(
    (it) => it[1] ?? "",
  );
}

/** What Tab offers at the end of a line. */
function complete(shell: Shell, line: string): string[] {
  const words = line.split(/ |(?=[=:])|(?<=[=:])(?=.)/).map((word) => `'${word}'`);
  const offered = shell.run(`source p/share/bash-completion/completions/tsubu
    COMP_WORDS=(${words.join(" ")}); COMP_CWORD=${words.length - 1}
    _tsubu || true; printf '%s\\n' "\${COMPREPLY[@]}"`);
  return offered.split("\n").filter(Boolean);
}

test("an installed tree can be moved, played, and removed without a trace", async ({
  shell,
  player,
}) => {
  const prefix = relative(ROOT, join(shell.folder, "it's my $home"));
  shell.run(`make -C "$ROOT" -o build install`, { PREFIX: prefix });
  shell.run(`mv it* moved; ln -s moved/bin/tsubu link`);
  const page = shell.run("./link web --path");
  expect(page).toBe(join(shell.folder, "moved", PAGE));
  player.site = new URL(".", pathToFileURL(page)).href;
  await player.start("#/blocks");
  expect((await player.state()).phase).toBe("playing");

  shell.make(`uninstall PREFIX="$PWD/moved"`);
  expect(shell.run("ls -A")).toBe("link");
  expect(shell.make(`uninstall PREFIX="$PWD/moved"`)).toContain("not installed");
});

test("installing twice under DESTDIR, and uninstalling, leave what was there", ({ shell }) => {
  shell.run(`mkdir -p stage/opt/x/{bin,man,share}; touch stage/opt/x/bin/other
    ln -s ../man stage/opt/x/share/man`);
  const before = shell.run("find stage | sort");
  const where = `DESTDIR="$PWD/stage" PREFIX=/opt/x`;
  shell.make(`install ${where}`);
  expect(shell.run("ls stage/opt/x/man/man1")).toBe("tsubu.1");
  expect(shell.attempt(`grep -rlF -e "$PWD" -e /opt/x stage`).stdout).toBe("");
  shell.make(`install-native ${where}`);
  const { status, stderr } = shell.attempt("stage/opt/x/bin/tsubu web --path");
  expect({ status, stderr }).toEqual({
    status: 1,
    stderr: expect.stringContaining("make install"),
  });
  shell.make(`uninstall ${where}`);
  expect(shell.run("find stage | sort")).toBe(before);

  shell.make(`install PREFIX="$PWD/new/deep/er"`);
  shell.make(`uninstall PREFIX="$PWD/new/deep/er"`);
  expect(shell.run("ls -A")).toBe("stage");
});

test("web opens the site that was built beside the program, or says where it is", ({ shell }) => {
  const page = join(ROOT, "build/site/index.html");
  expect(succeed(["web", "--path"])).toBe(`${page}\n`);
  shell.run(`printf '#!/bin/sh\\necho "$1"; exit $FAILS' >xdg-open; chmod +x xdg-open`);
  const web = (variables: Record<string, string>) =>
    shell.attempt(`PATH="$PWD" "$ROOT/build/tsubu" web`, variables);
  expect(web({ DISPLAY: "pretend" })).toMatchObject({ status: 0, stdout: `${page}\n` });
  for (const failure of [web({}), web({ DISPLAY: "pretend", FAILS: "3" })]) {
    expect(failure).toMatchObject({ status: 1, stderr: expect.stringContaining(`open ${page}`) });
  }
});

test("web says how to serve the site to a snap that may not read it", ({ shell }) => {
  shell.run(`mkdir -p bin snapd/desktop/applications "home/.it's/site" home/games/site
    for folder in "home/.it's" home/games; do
      cp "$ROOT/build/tsubu" "$folder"; touch "$folder/site/index.html"
    done
    touch snapd/desktop/applications/firefox_firefox.desktop
    printf '#!/bin/sh\\necho opened' >bin/xdg-open
    printf '#!/bin/sh\\necho "$ENTRY"' >bin/xdg-mime
    chmod +x bin/*`);
  const desktop = `DISPLAY=pretend XDG_DATA_DIRS="/usr/share:$PWD/snapd/desktop" HOME="$PWD/home"`;
  const web = (folder: string, variables: Record<string, string>) =>
    shell.attempt(`${desktop} PATH="$PWD/bin" "home/${folder}/tsubu" web`, variables);
  const snap = { ENTRY: "firefox_firefox.desktop" };
  for (const refusal of [web(".it's", snap), web(".it's", { BROWSER: "/snap/bin/firefox" })]) {
    expect(refusal).toMatchObject({ status: 1, stdout: "" });
    expect(refusal.stderr).toContain("tsubu serve --open");
  }
  for (const success of [web("games", snap), web(".it's", { ENTRY: "firefox.desktop" })]) {
    expect(success).toMatchObject({ status: 0, stdout: "opened\n" });
  }
});

test("the man page and the completion know every command and option", ({ shell }) => {
  shell.make(`install-native PREFIX="$PWD/p"`);
  const manual = shell.attempt("groff -man -ww -Tascii -P-cbou p/share/man/man1/tsubu.1");
  expect(manual.stderr).toBe("");
  const commands = commandsInHelp();
  expect(complete(shell, "tsubu ")).toEqual([...commands, "--help", "--version"]);
  for (const command of commands) {
    const entry = new RegExp(`^ {7}${command}\\b.*\\n(( {8}.*)?\\n)*`, "m").exec(
      manual.stdout.slice(manual.stdout.indexOf("COMMANDS")),
    );
    const options = optionsInHelp(command);
    expect(entry?.[0].match(/(?<=^ {14}(-., )?)--[a-z-]+/gm) ?? [], command).toEqual(options);
    expect(complete(shell, `tsubu ${command} --`)).toEqual([...options, "--help"]);
  }
  shell.run("touch 'pair 1.txt'");
  for (const [line, offered] of Object.entries({
    "tsubu ver": ["verify"],
    "tsubu sim ": ["stones", "blocks", "cube"],
    "tsubu sim --seed 5 b": ["blocks"],
    "tsubu sim --seed ": [],
    "tsubu sim blocks --mode ": ["marathon", "sprint", "ultra", "dig", "versus"],
    "tsubu sim blocks --turns ": ["quarter", "half"],
    "tsubu play blocks --against level:1": ["1", "10"],
    "tsubu match --left level:2 s": ["stones"],
    "tsubu review x --side r": ["right"],
    "tsubu sim cube --size=4": ["4x4x4", "4x4x1"],
    "tsubu sim cube --player=": ["random", "cycle", "coach"],
    "tsubu hint x --effort d": ["deep"],
    "tsubu sim cube --record ": ["p"],
    "tsubu lessons cube/dep": ["cube/depth"],
    "tsubu show pa": ["pair 1.txt"],
  })) {
    expect(complete(shell, line), line).toEqual(offered);
  }
});

test("the .deb and the zip hold a working product and its credits", ({ shell }) => {
  test.skip(!existsSync("/etc/debian_version"), "a .deb is made on Debian and its kin");
  shell.run(`"$ROOT/scripts/dist.sh" "$PWD"; dpkg-deb --extract *.deb root; cmake -E tar xf *.zip`);
  expect(shell.run("dpkg-deb --field *.deb Depends")).toMatch(/^libc6 \(>= .*libjansson/);
  expect(shell.run("root/usr/bin/tsubu web --path")).toBe(join(shell.folder, "root/usr", PAGE));
  shell.run(
    `diff -r "$ROOT/build/site" tsubu-site/; diff -r tsubu-site/ root/usr/share/tsubu/site`,
  );
  for (const file of ["tsubu-site/licences.txt", "root/usr/share/doc/tsubu/copyright"]) {
    const credits = shell.run(`cat ${file}`);
    for (const name of ["Tsubu authors", "preact", "three.js", "idb-keyval", "wasi-libc"]) {
      expect(credits, file).toContain(name);
    }
  }
});
