// Where a replay comes from: the history, a link, or a file that was picked or dropped.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../i18n/text";
import { pack, readFile, unpack } from "../storage/files";
import { pastReplay } from "../storage/history";
import { Refusal } from "../ui/refusal";

const MAX_REPLAY_BYTES = 16 * 2 ** 20;

let opened: { name: string; file: Blob } | undefined;

export function pastReplayLink(id: string, page: "replay" | "review" = "replay"): string {
  return `#/${page}?id=${id}`;
}

export async function sharedReplayLink(replay: string): Promise<string> {
  return new URL(`#/replay?z=${await pack(replay)}`, location.href).href;
}

/** The screen finds the file by the address, for as long as the page is open. */
export function openFile(file: Blob, page: "replay" | "review" | "practice"): void {
  opened = { name: String(Date.now()), file };
  location.assign(`#/${page}?file=${opened.name}`);
}

/** Throws an Error that says why, if there is nothing to be had. */
export async function fetchReplay(query: URLSearchParams): Promise<Uint8Array> {
  // Words may follow without a space, as they do in Japanese.
  const packed = query.get("z")?.replace(/[^\w+/=-].*/s, "");
  if (packed !== undefined) {
    return unpack(packed, MAX_REPLAY_BYTES).catch(() => {
      throw new Error(t("replay.bad_link"));
    });
  }
  if (opened && query.get("file") === opened.name) {
    return readFile(opened.file, MAX_REPLAY_BYTES);
  }
  const replay = await pastReplay(query.get("id") ?? "");
  if (replay === null) {
    throw new Error(t(query.has("file") ? "replay.open_again" : "replay.not_here"));
  }
  return new TextEncoder().encode(replay);
}

/** What `open` makes of the replay that the address names, or why there is none. */
export function useReplay<T extends object>(
  query: URLSearchParams,
  open: (replay: Uint8Array, query: URLSearchParams) => T | string,
): T | string | undefined {
  const [result, setResult] = useState<T | string>();
  useLayoutEffect(() => {
    let isWanted = true;
    fetchReplay(query).then(
      (source) => isWanted && setResult(open(source, query)),
      (error: Error) => setResult(error.message),
    );
    return () => {
      isWanted = false;
    };
  }, []);
  return result;
}

export function ReplayRefusal({ title, cause }: { title: string; cause: string }): JSX.Element {
  return (
    <Refusal
      title={title}
      heading={t("replay.cannot_open")}
      cause={cause}
      href="#/history"
      label={t("history")}
    />
  );
}

/** A file dropped anywhere on the page opens as a replay, or in the arena as a study. */
export function acceptDrops(): void {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) {
      event.preventDefault();
    }
  });
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (file) {
      event.preventDefault();
      const isStudy = location.hash.startsWith("#/practice") || file.name.endsWith(".study");
      openFile(file, isStudy ? "practice" : "replay");
    }
  });
}
