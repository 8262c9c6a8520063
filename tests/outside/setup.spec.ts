// scripts/setup.sh on pretend machines, whose PATH holds only small scripts and the basic tools.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Shell, test } from "./shell";

const BASIC_TOOLS = "awk cat dirname env grep id mktemp paste rm sed sort";
const NOTE_CALL = 'echo "$*" >>"$CALLS"';
const DEBIAN = { "apt-get": NOTE_CALL, sudo: '"$@"' };

function setUp(shell: Shell, jobs: string, programs: Record<string, string>, variables = {}) {
  mkdirSync(join(shell.folder, "bin"));
  shell.run(`touch calls; ln -s $(type -P ${BASIC_TOOLS}) bin`);
  for (const [name, body] of Object.entries({ uname: "echo Linux", ...programs })) {
    writeFileSync(join(shell.folder, "bin", name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  }
  const script = `CALLS="$PWD/calls" PATH="$PWD/bin" "$ROOT/scripts/setup.sh" ${jobs}`;
  const { status, stderr } = shell.attempt(script, variables);
  return { status, stderr, calls: shell.run("cat calls") };
}

for (const version of ["8.17.0", "12.22.9", "18.9.1"]) {
  test(`Node ${version} is refused before apt runs, with advice`, ({ shell }) => {
    const result = setUp(shell, "native site", { ...DEBIAN, node: `echo v${version}` });
    expect(result).toMatchObject({ status: 1, calls: "" });
    expect(result.stderr).toContain(`this is ${version}`);
    expect(result.stderr).toContain("nodejs.org");
  });
}

test("so is an old Node that apt would install", ({ shell }) => {
  const offer = "echo '  Candidate: 12.22.9~dfsg-1ubuntu3'";
  const result = setUp(shell, "site", { ...DEBIAN, "apt-cache": offer });
  expect(result).toMatchObject({ status: 1, calls: "" });
  expect(result.stderr).toContain("this system's package is 12.22.9");
});

for (const version of ["18.12.0", "100.0.0"]) {
  test(`with Node ${version}, apt installs the rest`, ({ shell }) => {
    const { calls } = setUp(shell, "site", { ...DEBIAN, node: `echo v${version}` });
    expect(calls).toMatch(/^install .* wasi-libc /m);
    expect(calls).not.toContain("nodejs");
  });
}

test("if apt fails, the command to run as root is given", ({ shell }) => {
  const { status, stderr } = setUp(shell, "native", { ...DEBIAN, "apt-get": "exit 100" });
  expect(status).toBe(1);
  expect(stderr).toMatch(/as root.*\n.* install --no-install-recommends gcc libc6-dev cmake/);
});

test("Fedora is told its own names, and how to give a WASI sysroot", ({ shell }) => {
  const { status, stderr } = setUp(shell, "native site", { dnf: NOTE_CALL });
  expect(status).toBe(1);
  expect(stderr).toContain(
    "sudo dnf install binaryen clang cmake gcc glibc-devel jansson-devel libwebsockets-devel lld ncurses-devel ninja-build nodejs npm",
  );
  expect(stderr).toContain("WASI_SDK_PATH");
});

test("macOS is told Homebrew's names", ({ shell }) => {
  expect(setUp(shell, "native site", { uname: "echo Darwin" }).stderr).toContain(
    "brew install binaryen cmake jansson libwebsockets lld llvm ncurses ninja node wasi-libc wasi-runtimes zopfli\n",
  );
});

test("a wasi-sdk is used in place of the packages, under its target's new name", ({ shell }) => {
  const sysroot = join(shell.folder, "share/wasi-sysroot");
  mkdirSync(join(sysroot, "lib/wasm32-wasip1"), { recursive: true });
  const programs = { clang: `cat >/dev/null; ${NOTE_CALL}` };
  const { stderr, calls } = setUp(shell, "site", programs, { WASI_SDK_PATH: shell.folder });
  expect(calls).toContain(`--target=wasm32-wasip1 --sysroot=${sysroot} `);
  expect(stderr).not.toMatch(/wasi/i);
});

test("a sysroot that does not work is named, and nothing is installed", ({ shell }) => {
  const result = setUp(shell, "site", { ...DEBIAN, clang: "exit 1" }, { WASI_SYSROOT: "nowhere" });
  expect(result).toMatchObject({ status: 1, calls: "" });
  expect(result.stderr).toContain("Nothing links with this WASI_SDK_PATH or WASI_SYSROOT");
});

test("a clang that links libFuzzer is enough, wherever it keeps it", ({ shell }) => {
  const others = ["cc", "clang", "cmake", "ninja", "pkg-config"].map((it) => [it, "exit 0"]);
  const result = setUp(shell, "core-tests", { ...DEBIAN, ...Object.fromEntries(others) });
  expect(result).toEqual({ status: 0, stderr: "", calls: "" });
});
