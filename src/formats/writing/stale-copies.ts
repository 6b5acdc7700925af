import type { BookContents } from '../../model/book';
import type { JsonObject } from '../../model/json';
import type { Character } from '../../model/scopes';
import type { FileSource } from '../../model/source';
import { m } from '../../model/words/message';
import { layoutOf } from '../adapters/layouts';
import type { Notice } from '../draft';
import { CARRIED_PATH } from '../mapping/carried';
import { getAt, objectAt, withAt, type Path } from '../mapping/paths';
import { fileNotice } from '../notices';

/** SillyTavern keeps the card's book that a world was made from. It may also ride along from another format. */
export function bookCopies(source: FileSource): Path[] {
  const bookPath = layoutOf(source)?.bookPath ?? [];
  const kept = [...bookPath, ...CARRIED_PATH, 'kept'];
  const holders = [bookPath, ...Object.keys(objectAt(source.record, kept) ?? {}).map((by) => [...kept, by])];
  return holders.map((holder) => [...holder, 'originalData']);
}

/** A second book beside `data`, and SillyTavern's copy of the whole card as text. */
const CARD_COPIES: readonly Path[] = [['character_book'], ['json_data'], ['data', 'json_data']];

export interface FreshRecords {
  records: { contents: BookContents; character?: Character };
  notices: Notice[];
}

/** Takes out the old copies of the book that files carry. No app reads them, and they hold text since deleted. */
export function withoutStaleCopies(contents: BookContents, character: Character | undefined): FreshRecords {
  const dropped = new Set<string>();
  function without(source: FileSource, copies: readonly Path[]): FileSource {
    let record: JsonObject = source.record;
    for (const path of copies.filter((copy) => getAt(source.record, copy))) {
      dropped.add(path.at(-1) ?? '');
      record = withAt(record, path, undefined);
    }
    return { ...source, record };
  }
  const { book } = contents;
  const records = {
    contents: book.source
      ? { ...contents, book: { ...book, source: without(book.source, bookCopies(book.source)) } }
      : contents,
    character: character?.source
      ? { ...character, source: without(character.source, CARD_COPIES) }
      : character,
  };
  const notice = fileNotice(
    'stale-copy-dropped',
    m('The file’s old copy of the book, {names}, is left out', { names: [...dropped] }),
    m('It may hold text that you have deleted.'),
  );
  return { records, notices: dropped.size > 0 ? [notice] : [] };
}

/** For a card that goes back unedited. */
export function keptCopyNotices(card: JsonObject): Notice[] {
  const names = CARD_COPIES.filter((path) => getAt(card, path)).map((path) => path.join('.'));
  if (!objectAt(card, ['data']) || names.length === 0) return [];
  return [
    fileNotice(
      'stale-copy',
      m('The card has a second copy of the book, as {names}', { names }),
      m('It may hold text that was deleted. A clean copy leaves it out.'),
    ),
  ];
}
