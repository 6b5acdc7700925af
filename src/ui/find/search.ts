import type { Findings, Searched } from '../../analysis/find/find';
import { compileQuery, type Query } from '../../analysis/find/query';
import type { RecordHits } from '../../analysis/find/replace';
import type { Editor } from '../../editor/editor';
import { tryPattern } from '../../editor/workers';
import { recordKind, searchedFields, searchedTexts, type WrittenRecord } from '../../model/record-kinds';
import { Refusal } from '../../model/refusal';
import { m } from '../../model/words/message';

export interface Results {
  found: RecordHits[];
  /** Matches that were passed over as parts of longer words. */
  partials: number;
}

/** More could not be looked over, and would fill the tab's memory. */
const MOST_HITS = 500_000;
/** A batch this size is copied to the worker within a frame, and searched well within its deadline. */
const BATCH = { records: 1000, characters: 300_000 };

/** A record that did not change is the same object, so after an edit only that one is searched again. */
const known = new WeakMap<Query, WeakMap<WrittenRecord, Findings>>();

function textsForWorker({ table, record }: Searched): Searched<object> {
  const texts = searchedFields(table).map((field) => [field, searchedTexts(record, field)] as const);
  return {
    table,
    record: { ...Object.fromEntries(texts), useRegex: 'useRegex' in record && record.useRegex },
  };
}

function* inBatches(records: readonly Searched[]): Generator<Searched[]> {
  let batch: Searched[] = [];
  let characters = 0;
  for (const searched of records) {
    batch.push(searched);
    for (const field of recordKind(searched.table).searched.content)
      for (const text of searchedTexts(searched.record, field)) characters += text.length;
    if (batch.length < BATCH.records && characters < BATCH.characters) continue;
    yield batch;
    [batch, characters] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

/** Searches off the page's thread. Rejects with a `Refusal` for a query that is not valid, too slow or too common. */
export async function search(
  editor: Editor,
  query: Query,
  records: readonly Searched[],
  signal?: AbortSignal,
): Promise<Results> {
  compileQuery(query);
  const findings = known.get(query) ?? new WeakMap<WrittenRecord, Findings>();
  known.set(query, findings);
  let room = records.reduce((left, { record }) => left - (findings.get(record)?.hits.length ?? 0), MOST_HITS);
  for (const batch of inBatches(records.filter(({ record }) => !findings.has(record)))) {
    if (room < 0) break;
    const answers = await tryPattern(
      editor,
      (remote) => remote.find(query, batch.map(textsForWorker), room),
      signal,
    );
    for (const { hits } of answers) room -= hits.length;
    if (room >= 0)
      batch.forEach(({ record }, index) => answers[index] && findings.set(record, answers[index]));
  }
  if (room < 0)
    throw new Refusal(
      m('There are more than {most, number} hits. Look for something longer, or in fewer entries.', {
        most: MOST_HITS,
      }),
    );

  const results: Results = { found: [], partials: 0 };
  for (const searched of records) {
    const { hits = [], partials = 0 } = findings.get(searched.record) ?? {};
    if (hits.length > 0) results.found.push({ ...searched, hits });
    results.partials += partials;
  }
  return results;
}
