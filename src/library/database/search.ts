import { entryTitle, type Entry } from '../../model/entry';
import type { Id } from '../../model/ids';
import { escapePattern } from '../../model/syntax/patterns';
import type { EntryHome } from '../../model/saved-test';
import { inEnglish } from '../../model/words/language';
import type { Words } from '../../model/words/message';
import type { Database } from './database';

export interface SearchHit {
  entryId: Id;
  bookId: Id;
  title: Words;
  field: 'title' | 'keys' | 'content';
  /** The match, with a little of the text on each side. */
  snippet: { before: string; match: string; after: string };
}

const SNIPPET_MARGIN = 60;

/** Matches the text as it is, whatever its case in any script. */
export function literal(text: string): RegExp {
  return new RegExp(escapePattern(text), 'iu');
}

function snippetOf(text: string, start: number, end: number): SearchHit['snippet'] {
  const from = Math.max(0, start - SNIPPET_MARGIN);
  const to = end + SNIPPET_MARGIN;
  return {
    before: (from > 0 ? '…' : '') + text.slice(from, start).replace(/^[\udc00-\udfff]/, ''),
    match: text.slice(start, end),
    after: text.slice(end, to).replace(/[\ud800-\udbff]$/, '') + (to < text.length ? '…' : ''),
  };
}

function hitIn(entry: Entry, pattern: RegExp): SearchHit | undefined {
  const fields = [
    ['title', [entry.title, entry.name ?? '']],
    ['keys', entry.keys.concat(entry.secondaryKeys)],
    ['content', [entry.content]],
  ] as const;
  for (const [field, texts] of fields) {
    for (const text of texts) {
      const found = pattern.exec(text);
      if (!found) continue;
      const snippet = snippetOf(text, found.index, found.index + found[0].length);
      return { entryId: entry.id, bookId: entry.bookId, title: entryTitle(entry), field, snippet };
    }
  }
  return undefined;
}

/** The first `limit` entries, of all books, with the text in their title, keys or content. */
export function searchEntries(database: Database, text: string, limit: number): SearchHit[] {
  const hits: SearchHit[] = [];
  if (text === '') return hits;
  const pattern = literal(text);
  // Most records are ruled out as JSON text, without being parsed.
  const inJson = literal(JSON.stringify(text).slice(1, -1));
  for (const [record] of database.each<[string]>('SELECT record FROM entries ORDER BY n')) {
    const hit = inJson.test(record) ? hitIn(JSON.parse(record) as Entry, pattern) : undefined;
    if (hit && hits.push(hit) === limit) break;
  }
  return hits;
}

/** Finds entries in any book, or failing that in the bin. Those that are in neither are left out. */
export function entryHomes(database: Database, ids: readonly Id[]): Map<Id, EntryHome> {
  const homes = new Map<Id, EntryHome>();
  for (const id of ids) {
    const [stored] = database.parsed<Entry>('SELECT record FROM entries WHERE id = ?', id);
    const entry =
      stored ??
      database.parsed<Entry>(
        "SELECT record FROM bin WHERE id = ? AND source = 'entries' ORDER BY n DESC",
        id,
      )[0];
    if (entry) homes.set(id, { bookId: entry.bookId, title: inEnglish(entryTitle(entry)) });
  }
  return homes;
}
