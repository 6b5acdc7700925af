const encoder = new TextEncoder();
/** No unit of a text takes more. */
const BYTES_A_UNIT = 3;
const MOST_UNITS = 600_000;
let scratch = new Uint8Array(0);

/** A text's bytes, which last only until the next call. Going through a large book then leaves no garbage. */
export function borrowUtf8(text: string): Uint8Array {
  if (text.length > MOST_UNITS) return encoder.encode(text);
  if (scratch.length < text.length * BYTES_A_UNIT) scratch = new Uint8Array(text.length * BYTES_A_UNIT);
  return scratch.subarray(0, encoder.encodeInto(text, scratch).written);
}
