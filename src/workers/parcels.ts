/**
 * Part of a long list on its way between threads, as the text of a JSON array. Records parsed from one take less memory
 * than copies made by the browser, which share none of their short strings.
 */
export type Parcel = string;

/** Packing or unpacking this much holds a thread for a few milliseconds. */
const PARCEL_CHARACTERS = 1_000_000;

/** Packs each only when it is asked for. `share` is how much of the list has then been packed, and is 1 for the last. */
export function* parcelsOf(items: readonly object[]): Generator<{ parcel: Parcel; share: number }> {
  let texts: string[] = [];
  let characters = 0;
  for (const [index, item] of items.entries()) {
    const text = JSON.stringify(item);
    texts.push(text);
    characters += text.length;
    if (characters < PARCEL_CHARACTERS && index < items.length - 1) continue;
    yield { parcel: `[${texts.join()}]`, share: (index + 1) / items.length };
    [texts, characters] = [[], 0];
  }
}

export function unpackInto<T>(items: T[], parcel: Parcel): void {
  for (const item of JSON.parse(parcel) as T[]) items.push(item);
}
