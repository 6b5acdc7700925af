import type { CardFormat } from '../../model/formats';
import type { Id } from '../../model/ids';
import { isJsonObject, type Json, type JsonObject } from '../../model/json';
import { Refusal } from '../../model/refusal';
import type { Character } from '../../model/scopes';
import type { FileSource } from '../../model/source';
import { firstFew, inQuotes, m } from '../../model/words/message';
import {
  CARD_BOOK_PATH,
  cardBodyDialect,
  cardBookPath,
  cardFormatOf,
  newerCardVersion,
} from '../adapters/card-body';
import { unwrapCard } from '../adapters/card-wrappers';
import { rowsOf, type Layout } from '../adapters/layout';
import { detectCardBook, detectLayout, isVague } from '../adapters/layouts';
import { hasLore } from '../card-lore';
import { emptyDraft, type Draft, type Notice, type ReadContext } from '../draft';
import { fileStem } from '../file-names';
import { getAt, isEmptyObject, objectAt, withAt } from '../mapping/paths';
import { readOwnFields } from '../mapping/read-record';
import { setOnly } from '../mapping/values';
import { fileNotice } from '../notices';
import { bookWarnings } from './import-warnings';
import { readBook, type FileFacts } from './read-book';
import { unclearSettings, unplacedLore } from './unread-lore';

function newerVersion(version: string | undefined): Notice[] {
  if (version === undefined) return [];
  const detail = m('It was read as the newest version known here. Whatever is new in it is kept.');
  return [fileNotice('newer-version', m('The file is of a newer version ({version})', { version }), detail)];
}

function draftOf(
  layout: Layout,
  file: Json,
  facts: FileFacts,
  standInName: string,
  context: ReadContext,
): [Draft, Id] {
  const { contents, rowIds, warnings, notes } = readBook(layout, file, facts, standInName, context);
  const draft = emptyDraft(facts.fileName, layout.format, facts.container);
  warnings.push(
    ...(layout.warnings?.(contents.entries, objectAt(file, layout.bookPath) ?? {}) ?? []),
    ...(isVague(layout) ? unclearSettings(layout, contents.entries) : []),
  );
  return [
    { ...draft, books: [contents], rowIds, warnings: [...warnings, ...bookWarnings(contents)], notes },
    contents.book.id,
  ];
}

function addCharacter(draft: Draft, bookId: Id, fields: Omit<Character, 'id'>, { newId }: ReadContext): void {
  const character = setOnly({ id: newId(), name: fields.name }, fields);
  draft.characters.push(character);
  draft.bindings.push({ id: newId(), bookId, scope: 'character', targetId: character.id, enabled: true });
}

const BOOK_IN_EXTENSIONS = ['data', 'extensions', 'character_book'];

function hasRows(book: Json | undefined): boolean {
  return rowsOf(Array.isArray(book) ? book : getAt(book, ['entries'])).length > 0;
}

/** Takes a card's book out of it, leaving null to keep its place. A card that only says it has none keeps its way of saying so. */
function splitCard(
  card: JsonObject,
  format: CardFormat,
  warnings: Notice[],
): { body: JsonObject; book: JsonObject } {
  const usual = cardBookPath(format);
  const first = getAt(card, usual) ? usual : ['character_book'];
  const isInExtensions = !hasRows(getAt(card, first)) && hasRows(getAt(card, BOOK_IN_EXTENSIONS));
  const path = isInExtensions ? BOOK_IN_EXTENSIONS : first;
  const book = getAt(card, path);
  if (!book || isEmptyObject(book) || (Array.isArray(book) && book.length === 0))
    return { body: card, book: {} };
  if (typeof book !== 'object')
    throw new Refusal(m('The card’s “character_book” is not a lorebook: it has no entries.'));
  if (Array.isArray(book) || path !== usual) {
    warnings.push(
      fileNotice(
        'repaired',
        m('The card’s lorebook is not where or as apps expect it'),
        m('An export puts that right.'),
      ),
    );
  }
  return {
    body: withAt(card, path, path === usual ? null : undefined),
    book: Array.isArray(book) ? { entries: book } : book,
  };
}

/** Lore that a card only names. Its author may think that it is inside. */
function absentLoreNotes(card: JsonObject, wrapper: JsonObject | undefined): Notice[] {
  const world = getAt(card, ['data', 'extensions', 'world']);
  const related =
    getAt(card, ['data', 'extensions', 'chub', 'related_lorebooks']) ??
    getAt(wrapper, ['node', 'related_lorebooks']);
  const message =
    typeof world === 'string' && world
      ? m('The card names the lorebook “{world}”, but has no lore inside', { world })
      : Array.isArray(related) &&
        related.length > 0 &&
        m('The card names lorebooks on Chub, but has no lore inside');
  return message && !objectAt(card, CARD_BOOK_PATH)
    ? [fileNotice('lore-elsewhere', message, m('Import that file too.'))]
    : [];
}

function readCard(
  card: JsonObject,
  format: CardFormat,
  facts: FileFacts,
  context: ReadContext,
  wrapping?: FileSource['wrapping'],
): Draft {
  const warnings = newerVersion(newerCardVersion(card, format));
  const { body, book } = splitCard(card, format, warnings);
  const { name = '', ...fields } = readOwnFields(cardBodyDialect(format), body);
  const [draft, bookId] = draftOf(
    detectCardBook(format, book),
    book,
    facts,
    name.trim() || fileStem(facts.fileName),
    context,
  );
  const source = { format, record: body, ...facts, ...(wrapping && { wrapping }) };
  const [contents] = draft.books;
  // The book says only that it was wrapped. The rest of the file is stored once, with the character.
  if (wrapping && contents?.book.source) contents.book.source.wrapping = { id: wrapping.id, record: {} };
  const hasEntries = Boolean(contents?.entries.length);
  warnings.push(...unplacedLore({ ...wrapping?.record, ...(hasEntries ? body : card) }, hasEntries));
  if (contents && !hasLore(contents)) {
    // An empty book stays in the card, so that the card goes out as it came.
    const record = isEmptyObject(book) ? body : withAt(body, cardBookPath(format), book);
    const whole = { ...source, record, checksums: contents.book.source?.checksums };
    draft.characters.push(setOnly({ id: context.newId(), name, source: whole }, fields));
    draft.books = [];
  } else addCharacter(draft, bookId, { name, ...fields, source }, context);
  draft.warnings.unshift(...warnings);
  if (!hasEntries) draft.notes.push(...absentLoreNotes(card, wrapping?.record));
  return draft;
}

function refuseUnknown(file: Json): never {
  if (Array.isArray(file) && file.length === 0)
    throw new Refusal(m('The file is an empty list: it has no entries.'));
  if (!isJsonObject(file))
    throw new Refusal(m('This JSON is not a lorebook or a card: nothing in it looks like an entry.'));
  if (file.entries !== undefined) {
    throw new Refusal(
      file.entries && typeof file.entries === 'object'
        ? m('Its entries are in no format known here: they have neither keys nor content.')
        : m('“entries” should be the list of the lorebook’s entries, but is not a list.'),
    );
  }
  const fields = firstFew(Object.keys(file).map((name) => inQuotes(name.slice(0, 40))));
  throw new Refusal(
    fields.length > 0
      ? m('This JSON is not a lorebook or a card. It has no entries, only {fields}.', { fields })
      : m('This JSON is not a lorebook or a card. It has no entries.'),
  );
}

export function readParsed(file: Json, facts: FileFacts, context: ReadContext): Draft {
  const { card = file, wrapping } = unwrapCard(file) ?? {};
  const cardFormat = cardFormatOf(card);
  if (cardFormat && isJsonObject(card)) return readCard(card, cardFormat, facts, context, wrapping);
  const layout = detectLayout(file) ?? refuseUnknown(file);
  const body = layout.character && isJsonObject(file) ? readOwnFields(layout.character, file) : undefined;
  const [draft, bookId] = draftOf(layout, file, facts, body?.name || fileStem(facts.fileName), context);
  draft.warnings.unshift(...newerVersion(layout.newerVersion?.(objectAt(file, layout.bookPath) ?? {})));

  if (body) addCharacter(draft, bookId, { ...body, name: body.name ?? '' }, context);
  const book = draft.books[0]?.book;
  if (layout.makesWorld && book) {
    const world = {
      id: context.newId(),
      name: book.name,
      description: book.description,
      primaryBookId: bookId,
    };
    draft.worlds.push(world);
    draft.bindings.push({ id: context.newId(), bookId, scope: 'world', targetId: world.id, enabled: true });
  }
  return draft;
}

/** Reads a value that is already parsed, such as a scenario's book. */
export function readJson(value: Json, fileName: string, context: ReadContext): Draft {
  return readParsed(value, { fileName, container: 'json' }, context);
}
