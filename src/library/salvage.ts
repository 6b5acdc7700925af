import { isJsonObject } from '../model/json';
import { attempt, detachFromLostBases, dropInvalidRecords, rebuild } from './damaged-rows';
import type { OpenDatabase } from './database';
import { decodeRecord, readJournal, recordOfLines, type JournalRecord } from './journal';
import { migrate } from './migrations';
import { hasBases } from './record-store';
import { replay } from './replay';
import { readSnapshot, SLOTS } from './snapshots';
import type { JournalPage, Storage } from './storage';

/** What could be read out of a library that does not open. */
export interface Salvage {
  /** A sound database of the current version. */
  bytes: Uint8Array;
  /** The last journal record that storage knew of. */
  seq: number;
  books: number;
  entries: number;
  /** Of those, how many lost the settings that they shared with others. */
  withLostSettings: number;
  /** An intact snapshot and an intact journal covered everything. */
  whole: boolean;
}

/** The lines of a damaged record that can still be read, each as a record of its own so that a bad one costs no other. */
function readableParts(seq: number, pages: readonly JournalPage[]): JournalRecord[] {
  const heading = { seq, time: Date.now(), label: 'a recovered change', kind: 'edit' };
  const parts: JournalRecord[] = [];
  let step: unknown;
  for (const text of pages.flatMap((page) => (typeof page?.text === 'string' ? page.text.split('\n') : []))) {
    const line = attempt((): unknown => JSON.parse(text));
    if (Array.isArray(line)) step = line;
    else if (step && isJsonObject(line)) parts.push(recordOfLines([heading, step, line]));
  }
  return parts;
}

/** Reads storage and never writes to it. `unsaved` are the changes that only the page holds. */
export async function salvage(
  storage: Storage,
  open: OpenDatabase,
  migrations: readonly string[],
  unsaved: readonly JournalRecord[],
): Promise<Salvage> {
  const transaction = storage.transaction(['head', 'manifests', 'chunks', 'journal']);
  const slots = await Promise.all(
    SLOTS.map((slot) => readSnapshot(transaction, slot).catch(() => undefined)),
  );
  const snapshots = slots.filter((snapshot) => snapshot !== undefined).sort((a, b) => b.seq - a.seq);
  const journal = await readJournal(transaction, 0, Infinity);
  const head = await transaction.objectStore('head').get('head');
  const seqs = Array.from(journal.keys());
  const end = Math.max(
    Number.isSafeInteger(head?.seq) ? (head?.seq ?? 0) : 0,
    seqs.at(-1) ?? 0,
    snapshots[0]?.seq ?? 0,
  );

  const sound = snapshots.find(({ intact, version }) => intact && version <= migrations.length);
  const fromTheStart = !sound && journal.has(1);
  const database =
    sound || fromTheStart ? await open(sound?.bytes) : await rebuild(snapshots, open, migrations);
  const withLostSettings = !sound && hasBases(database) ? detachFromLostBases(database) : 0;
  let applied = sound?.seq ?? 0;
  for (const seq of seqs.filter((each) => each > (sound?.seq ?? 0))) {
    const pages = journal.get(seq) ?? [];
    try {
      const record = decodeRecord(seq, pages);
      migrate(database, migrations, record.version);
      replay(database, record);
      applied++;
    } catch {
      if (database.version === 0) migrate(database, migrations);
      for (const part of readableParts(seq, pages)) attempt(() => replay(database, part));
    }
  }
  migrate(database, migrations);
  for (const record of unsaved) replay(database, record);
  const whole = applied === end;
  if (!whole) dropInvalidRecords(database);

  const [books = 0, entries = 0] =
    database.first<[number, number]>('SELECT (SELECT count(*) FROM books), (SELECT count(*) FROM entries)') ??
    [];
  const bytes = database.export();
  database.close();
  return { bytes, seq: end, books, entries, withLostSettings, whole };
}
