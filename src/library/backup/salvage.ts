import { isJsonObject } from '../../model/json';
import { inEnglish } from '../../model/words/language';
import { m } from '../../model/words/message';
import { attempt, detachFromLostBases, dropInvalidRecords, rebuild } from './damaged-rows';
import type { OpenDatabase } from '../database/database';
import { decodeRecord, readJournal, recordOfLines, type JournalRecord } from '../storage/journal';
import type { Migrator } from '../migrations/migrator';
import { hasBases } from '../database/record-store';
import { replay } from '../database/replay';
import { readSnapshot, SLOTS } from '../storage/snapshots';
import type { JournalPage, Storage } from '../storage/storage';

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
  const message = m('A recovered change');
  const heading = { seq, time: Date.now(), label: inEnglish(message), message, kind: 'edit' };
  const parts: JournalRecord[] = [];
  let step: unknown;
  for (const text of pages.flatMap((page) => (typeof page?.text === 'string' ? page.text.split('\n') : []))) {
    const line = attempt((): unknown => JSON.parse(text));
    if (Array.isArray(line)) step = line;
    else if (step && isJsonObject(line)) parts.push(recordOfLines([heading, step, line]));
  }
  return parts;
}

function succeeds(work: () => void): boolean {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}

/** Reads storage and never writes to it. `unsaved` are the changes that only the page holds. */
export async function salvage(
  storage: Storage,
  open: OpenDatabase,
  migrator: Migrator,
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

  const sound = snapshots.find(({ intact, version }) => intact && version <= migrator.latest);
  const fromTheStart = !sound && journal.has(1);
  const database =
    sound || fromTheStart ? await open(sound?.bytes) : await rebuild(snapshots, open, migrator);
  const withLostSettings = !sound && hasBases(database) ? detachFromLostBases(database) : 0;
  let applied = sound?.seq ?? 0;
  async function upgrade(target: number, isWhole: boolean): Promise<void> {
    // A migration that reads records would fail at the first damaged one.
    if (!isWhole && database.version > 0 && database.version < target) dropInvalidRecords(database);
    await migrator.migrate(database, target);
  }
  for (const seq of seqs.filter((each) => each > (sound?.seq ?? 0))) {
    const pages = journal.get(seq) ?? [];
    const record = attempt(() => decodeRecord(seq, pages));
    if (record && record.version <= migrator.latest) {
      await upgrade(record.version, applied === seq - 1);
      if (succeeds(() => replay(database, record))) {
        applied++;
        continue;
      }
    }
    if (database.version === 0) await migrator.migrate(database);
    for (const part of readableParts(seq, pages)) attempt(() => replay(database, part));
  }
  const whole = applied === end;
  await upgrade(migrator.latest, whole);
  for (const record of unsaved) replay(database, record);
  if (!whole) dropInvalidRecords(database);

  const [books = 0, entries = 0] =
    database.first<[number, number]>('SELECT (SELECT count(*) FROM books), (SELECT count(*) FROM entries)') ??
    [];
  const bytes = database.export();
  database.close();
  return { bytes, seq: end, books, entries, withLostSettings, whole };
}
