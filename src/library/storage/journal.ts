import type { ChangeKind, Edit, HistoryStep, Imported } from '../../model/change';
import type { Id } from '../../model/ids';
import { m, type Message } from '../../model/words/message';
import { textChecksum } from './checksum';
import { FaultError } from '../fault';
import { checkClaim, keysBetween, write, type JournalPage, type Reading, type Storage } from './storage';

/** A record of any table, of any version. */
export interface Row {
  id: Id;
  [field: string]: unknown;
}

/** A step of a `Change` of any version. History rows are deleted by matching all the columns given. */
export type JournalStep =
  | { op: 'add' | 'remove'; table: string; records: readonly Row[] }
  | { op: 'edit'; table: string; edits: readonly Edit<Row>[] }
  | HistoryStep;

export interface JournalRecord {
  seq: number;
  /** The schema version that its steps were written for. */
  version: number;
  time: number;
  /** In English. Before format 4 it began in lower case, and there was no `message`. */
  label: string;
  message?: Message;
  kind: ChangeKind;
  imported?: Imported;
  burst?: Id;
  steps: readonly JournalStep[];
}

export interface Unsaved {
  record: JournalRecord;
  blobs: ReadonlyMap<Id, Uint8Array>;
}

/** Small enough that making and storing one page does not hold up typing. */
const PAGE_CHARACTERS = 500_000;

function itemsOf(step: JournalStep): readonly object[] {
  return step.op === 'edit' ? step.edits : step.records;
}

/**
 * JSON lines: the heading, then for each step `[op, table]` and a line for each of its items. Each page comes with the
 * share of the items that are on it or before it.
 */
function* journalPages({ steps, ...heading }: JournalRecord): Generator<[page: JournalPage, share: number]> {
  const count = steps.reduce((sum, step) => sum + itemsOf(step).length, 0);
  let done = 0;
  let text = `${JSON.stringify(heading)}\n`;
  for (const step of steps) {
    text += `${JSON.stringify([step.op, step.table])}\n`;
    for (const item of itemsOf(step)) {
      if (text.length > PAGE_CHARACTERS) {
        yield [{ text, sum: textChecksum(text), last: false }, done / count];
        text = '';
      }
      text += `${JSON.stringify(item)}\n`;
      done++;
    }
  }
  yield [{ text, sum: textChecksum(text), last: true }, 1];
}

/** Puts a record together from lines of JSON, the first of which is its heading. */
export function recordOfLines([heading, ...lines]: readonly unknown[]): JournalRecord {
  const steps: unknown[] = [];
  let items: unknown[] = [];
  for (const line of lines) {
    if (!Array.isArray(line)) items.push(line);
    else {
      const [op, table] = line as string[];
      items = [];
      steps.push({ op, table, [op === 'edit' ? 'edits' : 'records']: items });
    }
  }
  return { ...(heading as JournalRecord), steps: steps as JournalStep[] };
}

/**
 * Stores the records, which follow on from the journal's end, with their blobs, in one transaction. `onProgress` hears
 * only of a record that takes several pages.
 */
export function appendToJournal(
  storage: Storage,
  writer: Id,
  batch: readonly Unsaved[],
  onProgress: (share: number) => void,
): Promise<void> {
  return write(storage, ['head', 'journal', 'blobs'], async (transaction) => {
    const head = await checkClaim(transaction, writer);
    for (const { record, blobs } of batch) {
      // A view is stored with all of its buffer, which may be a whole archive.
      for (const [id, bytes] of blobs) await transaction.objectStore('blobs').put(bytes.slice(), id);
      let index = 0;
      for (const [page, share] of journalPages(record)) {
        await transaction.objectStore('journal').add(page, [record.seq, index++]);
        if (!page.last) onProgress(share);
      }
      head.seq = record.seq;
      head.version = record.version;
    }
    await transaction.objectStore('head').put(head, 'head');
  });
}

/** The pages of the records from `first` to `last`, by record. A missing page leaves a hole. */
export async function readJournal(
  transaction: Reading,
  first: number,
  last: number,
): Promise<Map<number, JournalPage[]>> {
  const records = new Map<number, JournalPage[]>();
  if (first > last) return records;
  const journal = transaction.objectStore('journal');
  const range = keysBetween(first, last);
  const [keys, pages] = await Promise.all([journal.getAllKeys(range), journal.getAll(range)]);
  keys.forEach(([seq, index], at) => {
    const ofRecord = records.get(seq) ?? [];
    ofRecord[index] = pages[at] as JournalPage;
    records.set(seq, ofRecord);
  });
  return records;
}

export function decodeRecord(
  seq: number,
  pages: readonly (JournalPage | undefined)[] = [],
  onPage?: () => void,
): JournalRecord {
  const damaged = (): FaultError =>
    new FaultError('damaged', m('Saved change number {number} is damaged or missing.', { number: seq }));
  if (!pages.at(-1)?.last) throw damaged();
  const lines: unknown[] = [];
  for (const page of pages) {
    if (typeof page?.text !== 'string' || textChecksum(page.text) !== page.sum) throw damaged();
    onPage?.();
    for (const line of page.text.split('\n')) if (line) lines.push(JSON.parse(line));
  }
  const record = recordOfLines(lines);
  if (record.seq !== seq) throw damaged();
  return record;
}
