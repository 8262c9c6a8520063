// Files in and out: a replay to watch, and everything at once.
import type { JSX } from "preact";
import { describeError, formatNumber, type Key, named, t } from "../i18n/text";
import { openFile } from "../replay/source";
import { download, readFile } from "../storage/files";
import { FileButton } from "../ui/file-button";
import { exportEverything, importEverything, MAX_EXPORT_BYTES } from "./past-games";

function describeTallies(key: Key, tallies: Record<string, number>): string {
  const things = Object.entries(tallies)
    .filter(([, count]) => count > 0)
    .map(([name, count]) => named("tally", name, { count: formatNumber(count) }))
    .join(t("tally.between"));
  return things && t(key, { things });
}

async function importFile(file: File): Promise<string> {
  const counts = await importEverything(await readFile(file, MAX_EXPORT_BYTES));
  if (counts.error) {
    return t("import.refused", { cause: describeError(counts.error) });
  }
  const sentences = [
    describeTallies("import.added", counts.added) || t("import.nothing"),
    describeTallies("import.known", counts.known),
    counts.is_whole ? "" : t("import.stopped"),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** Gives what the player should know of it. */
export async function exportFile(): Promise<string> {
  const file = await exportEverything();
  if (file.error) {
    return describeError(file.error);
  }
  const date = new Date().toISOString().slice(0, "2000-01-01".length);
  download(`tsubu-export-${date}${file.is_whole ? "" : "-partial"}.txt`, file.text);
  return file.is_whole ? "" : t("export.incomplete");
}

interface Props {
  tell: (words: string) => void;
  onImported: () => void;
}

export function Transfer({ tell, onImported }: Props): JSX.Element {
  const save = async (): Promise<void> => tell(await exportFile());
  const load = async (file: File): Promise<void> => {
    tell(await importFile(file));
    onImported();
  };
  return (
    <div class="transfer">
      <FileButton label={t("replay.open")} onFile={(file) => openFile(file, "replay")} />
      <button type="button" onClick={save}>
        {t("export")}
      </button>
      <FileButton label={t("import")} onFile={load} />
    </div>
  );
}
