// Files in and out: a replay to watch, and everything at once.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { describeError, t } from "../i18n/text";
import { watchFile } from "../replay/source";
import { download, readFile } from "../storage/files";
import { exportEverything, importEverything, MAX_EXPORT_BYTES } from "./past-games";

function FileButton({
  label,
  onFile,
}: {
  label: string;
  onFile: (file: File) => void;
}): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {label}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          currentTarget.value = "";
          if (file) {
            onFile(file);
          }
        }}
      />
    </>
  );
}

export function Transfer({ onImported }: { onImported: () => void }): JSX.Element {
  const [outcome, setOutcome] = useState("");
  const save = async (): Promise<void> => {
    const date = new Date().toISOString().slice(0, "2000-01-01".length);
    const file = await exportEverything();
    if (file.error) {
      setOutcome(describeError(file.error));
    } else {
      download(`tsubu-export-${date}.txt`, file.text);
    }
  };
  const load = async (file: File): Promise<void> => {
    const counts = importEverything(await readFile(file, MAX_EXPORT_BYTES));
    if (counts.error) {
      setOutcome(t("import.refused", { cause: describeError(counts.error) }));
      return;
    }
    const { games, bests, lessons } = counts;
    setOutcome(t("import.done", { games, bests, lessons }));
    onImported();
  };
  return (
    <div class="transfer">
      <FileButton label={t("replay.open")} onFile={watchFile} />
      <button type="button" onClick={save}>
        {t("export")}
      </button>
      <FileButton label={t("import")} onFile={load} />
      <p role="status">{outcome}</p>
    </div>
  );
}
