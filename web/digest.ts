/** A short name for a text: a hash of `bits` bits, in base 36. Stored keys depend on it. */
export function digest(text: string, bits: number): string {
  let hash = 0n;
  for (const letter of text) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(letter.charCodeAt(0))) * 0x100000001b3n);
  }
  return BigInt.asUintN(bits, hash).toString(36);
}
