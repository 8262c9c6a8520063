// Puts text on the clipboard, by whichever way the browser allows.

// WebKit allows a write only during the click itself, so text that is still being made is promised.
async function write(text: string | Promise<string>): Promise<void> {
  if (typeof text === "string" || !("ClipboardItem" in window)) {
    return navigator.clipboard.writeText(await text);
  }
  const blob = text.then((made) => new Blob([made], { type: "text/plain" }));
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}

// The only way outside a secure context, where there is no navigator.clipboard.
function copyBySelecting(text: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const field = document.createElement("textarea");
  Object.assign(field, { className: "unseen", readOnly: true, value: text });
  document.body.prepend(field);
  field.focus({ preventScroll: true });
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  focused?.focus({ preventScroll: true });
  return isCopied;
}

/** Call it in the click's own turn. Returns whether the text was copied. */
export async function copyText(text: string | Promise<string>): Promise<boolean> {
  try {
    await write(text);
    return true;
  } catch {
    return copyBySelecting(await text);
  }
}
