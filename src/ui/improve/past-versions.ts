import type { Editor } from '../../editor/editor';
import { loadedBook, workspaceStore } from '../../editor/workspace';
import type { BookContents } from '../../model/book';
import { addRecords, editRecords, removeRecords, type Step } from '../../model/change';
import type { Id } from '../../model/ids';
import { sameJson } from '../../model/json';
import { Refusal } from '../../model/refusal';
import type { CardFields, Release } from '../../model/release';
import type { FileBase } from '../../model/source';
import type { RecordOf } from '../../model/tables';
import { m } from '../../model/words/message';
import { contentsAt } from '../history/past-contents';
import { readBase } from '../merge/file-bases';

/** Where an earlier version of a book is kept. A checkpoint has no card. */
export type PastVersion = { base: FileBase } | { release: Release } | { checkpointId: Id };

interface PastWork {
  contents: BookContents;
  characterId?: Id;
  card?: CardFields;
}

async function pastWork(editor: Editor, bookId: Id, version: PastVersion): Promise<PastWork> {
  if ('checkpointId' in version) return { contents: await contentsAt(editor, bookId, version.checkpointId) };
  if ('release' in version) {
    const { id, characterId, card } = version.release;
    return { contents: await contentsAt(editor, bookId, id), characterId, card };
  }
  const { contents, card } = (await readBase(editor, version.base)) ?? {};
  if (!contents) throw new Refusal(m('The imported file is no longer stored. Choose a checkpoint.'));
  return { contents, characterId: card?.id, card };
}

function replacing<T extends 'folders' | 'entries'>(
  table: T,
  now: readonly RecordOf[T][],
  past: readonly RecordOf[T][],
): Step[] {
  const present = new Map(now.map((record) => [record.id, record]));
  const same = new Set(past.filter((record) => sameJson(record, present.get(record.id))).map(({ id }) => id));
  const differing = (records: readonly RecordOf[T][]): RecordOf[T][] =>
    records.filter(({ id }) => !same.has(id));
  return [removeRecords(table, differing(now)), addRecords(table, differing(past))];
}

/** The patch that also unsets the fields that were unset. */
function asItWas<R extends object>(now: R, past: Partial<R>): Partial<R> {
  return { ...Object.fromEntries(Object.keys(now).map((field) => [field, undefined])), ...past };
}

/** The steps that would turn a loaded book, with its card, back into an earlier version. They are for trials, and not to commit. */
export async function stepsBackTo(editor: Editor, bookId: Id, version: PastVersion): Promise<Step[]> {
  const { contents: past, characterId, card } = await pastWork(editor, bookId, version);
  const { book, folders, entries } = loadedBook(editor, bookId);
  const cards = workspaceStore(editor)
    .getState()
    .characters.filter(({ id }) => card && id === characterId);
  return [
    editRecords('books', [book], asItWas(book, { ...past.book, id: bookId })),
    ...replacing('folders', folders, past.folders),
    ...replacing('entries', entries, past.entries),
    editRecords('characters', cards, (now) => asItWas(now, { source: now.source, ...card, id: now.id })),
  ];
}
