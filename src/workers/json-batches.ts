/** Writing or parsing this much holds a thread for a few milliseconds. */
const BATCH_CHARACTERS = 500_000;

/**
 * Cuts a long list into the texts of JSON arrays, to send between threads. Records parsed from those take less memory than
 * copies made by the browser, which share none of their short strings. `share` is how much of the list is written so far.
 */
export function* jsonBatches(items: readonly unknown[]): Generator<{ batch: string; share: number }> {
  let texts: string[] = [];
  let characters = 0;
  for (const [index, item] of items.entries()) {
    const text = JSON.stringify(item);
    texts.push(text);
    characters += text.length;
    if (characters < BATCH_CHARACTERS && index < items.length - 1) continue;
    yield { batch: `[${texts.join()}]`, share: (index + 1) / items.length };
    [texts, characters] = [[], 0];
  }
}

export function appendBatch<T>(items: T[], batch: string): void {
  for (const item of JSON.parse(batch) as T[]) items.push(item);
}
