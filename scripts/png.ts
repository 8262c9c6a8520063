// Writes pixels as a PNG file.
import { deflateSync, gzipSync } from "node:zlib";

const SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");
const BITS_A_CHANNEL = 8;
const WITH_ALPHA = 6;
const UNFILTERED = 0;

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

// Node 18 has no crc32(), but a gzip file ends with that and then its length.
function crc32(bytes: Buffer): number {
  const gzipped = gzipSync(new Uint8Array(bytes));
  return gzipped.readUInt32LE(gzipped.length - 8);
}

function joined(...parts: ArrayLike<number>[]): Buffer {
  return Buffer.concat(parts.map((part) => Uint8Array.from(part)));
}

function chunk(type: string, data: Buffer): Buffer {
  const body = joined(Buffer.from(type), data);
  return joined(word(data.length), body, word(crc32(body)));
}

/** A square picture. `pixel` gives red, green, blue and opacity, each from 0 to 255. */
export function png(size: number, pixel: (x: number, y: number) => number[]): Uint8Array {
  const indexes = [...Array(size).keys()];
  const rows = indexes.map((y) => [UNFILTERED, ...indexes.flatMap((x) => pixel(x, y))]);
  const header = joined(word(size), word(size), [BITS_A_CHANNEL, WITH_ALPHA, 0, 0, 0]);
  const pixels = deflateSync(new Uint8Array(joined(...rows)));
  return new Uint8Array(
    joined(SIGNATURE, chunk("IHDR", header), chunk("IDAT", pixels), chunk("IEND", joined())),
  );
}
