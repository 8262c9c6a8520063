// Gathers the licences of Tsubu and of the code that its site bundles, from the installed copies.
import { existsSync, readdirSync, readFileSync } from "node:fs";

const WASI_LIBC_NOTICES = "/usr/share/doc/wasi-libc/copyright";
const WASI_LIBC_SOURCE = "https://github.com/WebAssembly/wasi-libc";

function read(path: string): string {
  return readFileSync(path, "utf8").replaceAll("\r\n", "\n").trim();
}

function licenceOf(name: string): string {
  const folder = `node_modules/${name}`;
  const file = readdirSync(folder).find((it) => /^licen[cs]e/i.test(it));
  if (!file) {
    throw new Error(`${folder} has no licence file`);
  }
  return read(`${folder}/${file}`);
}

function section(title: string, text: string): string {
  return `${title}\n${"=".repeat(title.length)}\n\n${text}\n`;
}

/** Each as its name and version, with those that it brings along. */
function bundledPackages(): [string, string][] {
  const packages: Record<string, { version: string; dev?: boolean }> = JSON.parse(
    read("package-lock.json"),
  ).packages;
  return Object.entries(packages)
    .filter(([folder, { dev }]) => folder !== "" && !dev)
    .map(([folder, { version }]) => [folder.replace("node_modules/", ""), version]);
}

export function gatherLicences(): string {
  const notices = existsSync(WASI_LIBC_NOTICES) ? `\n\n${read(WASI_LIBC_NOTICES)}` : "";
  return [
    section("Tsubu", read("LICENSE")),
    ...bundledPackages().map(([name, version]) => section(`${name} ${version}`, licenceOf(name))),
    section("wasi-libc", `The module is linked with parts of ${WASI_LIBC_SOURCE}.${notices}`),
    // idb-keyval only names its licence, which asks to be passed on whole. TypeScript has a copy.
    section("Apache License 2.0", licenceOf("typescript")),
  ].join("\n\n");
}
