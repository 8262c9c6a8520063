// Builds a release's program from its commit, and keeps it under build/releases.
import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, statSync } from "node:fs";
import { resolve } from "node:path";

function git(...words: string[]): string {
  return execFileSync("git", words, { encoding: "utf8" }).trim();
}

/** `release` is a commit, or the path of a program that is already built. */
export function releasedProgram(release: string): string {
  if (statSync(release, { throwIfNoEntry: false })?.isFile()) {
    return resolve(release);
  }
  const commit = git("rev-parse", "--verify", `${release}^{commit}`);
  const program = resolve("build/releases", commit, "tsubu");
  if (!existsSync(program)) {
    const worktree = resolve("build/releases", commit, "source");
    if (!existsSync(worktree)) {
      // Forced, since git still lists a worktree that `make clean` has removed.
      git("worktree", "add", "--quiet", "--force", "--detach", worktree, commit);
    }
    execFileSync("make", ["-C", worktree, "native"], { stdio: "inherit" });
    copyFileSync(resolve(worktree, "build/tsubu"), program);
    git("worktree", "remove", "--force", worktree);
  }
  return program;
}
