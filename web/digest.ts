/** A short name for a text: a hash of `bits` bits, in base 36. Stored keys depend on it. */
export function digest(text: string, bits: number): string {
  let hash = 0n;
  for (const letter of text) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(letter.charCodeAt(0))) * 0x100000001b3n);
  }
  return BigInt.asUintN(bits, hash).toString(36);
}

/** What the page knows an error's English format by. The module already holds the format itself. */
export function errorKey(format: string): string {
  return digest(format, 25);
}
