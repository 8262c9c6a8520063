// Text out to a file, and packed into a link.

export function download(name: string, content: string | Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  // The download has taken hold of the data well before this.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** At most one byte more than `limit`, which is enough for the core to refuse it. */
export async function readFile(file: Blob, limit: number): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());
}

/** Deflated, in the URL-safe form of base64. */
export async function pack(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Stops once it is past `limit`, however much the link claims to hold. Throws if it is damaged. */
export async function unpack(packed: string, limit: number): Promise<Uint8Array> {
  const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
  // In small pieces, since each piece is inflated whole.
  const PIECE = 1024;
  let sent = 0;
  const source = new ReadableStream<BufferSource>({
    pull(controller): void {
      if (sent < bytes.length) {
        controller.enqueue(bytes.slice(sent, sent + PIECE));
        sent += PIECE;
      } else {
        controller.close();
      }
    },
  });
  const reader = source.pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts: BlobPart[] = [];
  for (let size = 0; size <= limit; ) {
    const { value } = await reader.read();
    if (!value) {
      break;
    }
    parts.push(value);
    size += value.length;
  }
  await reader.cancel();
  return readFile(new Blob(parts), limit);
}
