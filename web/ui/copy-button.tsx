import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n/text";
import { copyText } from "./clipboard";

interface Props {
  label: string;
  /** The text to copy. To refuse, it throws an Error whose message says why. */
  text: () => string | Promise<string>;
  /** What the player should know of the text, once it is copied. */
  notes?: (text: string) => string[];
}

/** Where the browser keeps its clipboard shut, the text is shown for copying by hand. */
export function CopyButton({ label, text, notes }: Props): JSX.Element {
  const [note, setNote] = useState("");
  const [byHand, setByHand] = useState("");
  const copy = async (): Promise<void> => {
    const copied = text();
    const isCopied = await copyText(copied);
    const whole = await copied;
    setNote([isCopied ? t("copied") : "", ...(notes?.(whole) ?? [])].join(" ").trim());
    setByHand(isCopied ? "" : whole);
  };
  return (
    <div class="copy">
      <button
        type="button"
        onClick={() => copy().catch((error: Error) => setNote(error.message))}
        onPointerEnter={() => setNote("")}
      >
        {label}
      </button>
      <small role="status">{note}</small>
      {byHand && (
        <textarea
          readOnly
          aria-label={label}
          value={byHand}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </div>
  );
}
