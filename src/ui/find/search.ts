import type { EntryTexts, Findings } from '../../analysis/find/find';
import { compileQuery, type Query } from '../../analysis/find/query';
import type { EntryHits } from '../../analysis/find/replace';
import type { Editor } from '../../editor/editor';
import { tryPattern } from '../../editor/workers';
import type { Entry } from '../../model/entry';
import { Refusal } from '../../model/refusal';
import { m } from '../../model/words/message';

export interface Results {
  found: EntryHits[];
  /** Matches that were passed over as parts of longer words. */
  partials: number;
}

/** More could not be looked over, and would fill the tab's memory. */
const MOST_HITS = 500_000;
/** A batch this size is copied to the worker within a frame, and searched well within its deadline. */
const BATCH = { entries: 1000, characters: 300_000 };

/** An entry that did not change is the same object, so after an edit only that one is searched again. */
const known = new WeakMap<Query, WeakMap<Entry, Findings>>();

function textsForWorker({ title, name, keys, secondaryKeys, content, useRegex }: Entry): EntryTexts {
  return { title, name, keys, secondaryKeys, content, useRegex };
}

function* inBatches(entries: readonly Entry[]): Generator<Entry[]> {
  let batch: Entry[] = [];
  let characters = 0;
  for (const entry of entries) {
    batch.push(entry);
    characters += entry.content.length;
    if (batch.length < BATCH.entries && characters < BATCH.characters) continue;
    yield batch;
    [batch, characters] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

/** Searches off the page's thread. Rejects with a `Refusal` for a query that is not valid, too slow or too common. */
export async function search(
  editor: Editor,
  query: Query,
  entries: readonly Entry[],
  signal?: AbortSignal,
): Promise<Results> {
  compileQuery(query);
  const findings = known.get(query) ?? new WeakMap<Entry, Findings>();
  known.set(query, findings);
  let room = entries.reduce((left, entry) => left - (findings.get(entry)?.hits.length ?? 0), MOST_HITS);
  for (const batch of inBatches(entries.filter((entry) => !findings.has(entry)))) {
    if (room < 0) break;
    const answers = await tryPattern(
      editor,
      (remote) => remote.find(query, batch.map(textsForWorker), room),
      signal,
    );
    for (const { hits } of answers) room -= hits.length;
    if (room >= 0) batch.forEach((entry, index) => answers[index] && findings.set(entry, answers[index]));
  }
  if (room < 0)
    throw new Refusal(
      m('There are more than {most, number} hits. Look for something longer, or in fewer entries.', {
        most: MOST_HITS,
      }),
    );

  const results: Results = { found: [], partials: 0 };
  for (const entry of entries) {
    const { hits = [], partials = 0 } = findings.get(entry) ?? {};
    if (hits.length > 0) results.found.push({ entry, hits });
    results.partials += partials;
  }
  return results;
}
