import type { BookContents } from '../../model/book';
import type { Entry } from '../../model/entry';
import type { Folder } from '../../model/folder';
import { sameJson } from '../../model/json';
import type { Layout } from '../adapters/layout';
import type { DeliveredRow } from '../delivery';
import type { IdClaim } from './plan-ids';
import { writeEntry, type Surroundings, type WriteStyle } from './write-entry';

/** What is known of one entry or folder. It lives as long as the record does. */
export interface Memo {
  claim: IdClaim;
  surroundings?: Surroundings;
  folderValues?: object;
  row?: DeliveredRow;
}

/** Each patched row is searched for in the list, so beyond a few it is quicker to go over the book. */
const MAX_PATCHED_ROWS = 50;

/** The fields of an entry that other rows can depend on. */
const STANDING = ['id', 'source', 'fileId', 'folderId', 'place', 'links'] as const;

function hasSameStanding(a: Entry, b: Entry): boolean {
  return STANDING.every((field) => a[field] === b[field]) && (a.order === 0) === (b.order === 0);
}

function sameSurroundings(a: Surroundings, b: Surroundings): boolean {
  return (
    a.name.fileId === b.name.fileId &&
    a.name.key === b.name.key &&
    a.displayIndex === b.displayIndex &&
    a.facts.hasOrderZero === b.facts.hasOrderZero &&
    a.facts.recursive === b.facts.recursive &&
    sameJson(a.whereabouts, b.whereabouts) &&
    sameJson(a.links, b.links)
  );
}

export function rowStillRight(memo: Memo | undefined, surroundings: Surroundings): DeliveredRow | undefined {
  return memo?.surroundings && sameSurroundings(memo.surroundings, surroundings) ? memo.row : undefined;
}

/** The rows written so far for one kind of export. */
export class RowCache<Written extends { rows: DeliveredRow[] }> {
  readonly memos = new WeakMap<Entry | Folder, Memo>();
  /** By the book's list of folders, which stays the same object while only entries are edited. */
  private readonly latest = new WeakMap<readonly Folder[], { contents: BookContents; written: Written }>();

  constructor(
    private readonly layout: Layout,
    private readonly style: WriteStyle,
  ) {}

  remember(contents: BookContents, written: Written): Written {
    this.latest.set(contents.folders, { contents, written });
    return written;
  }

  /** The last result with a few rows written again. Nothing if the edits since could reach any other row. */
  patched(contents: BookContents): Written | undefined {
    const last = this.latest.get(contents.folders);
    if (last?.contents.entries.length !== contents.entries.length) return undefined;
    const { book, entries } = last.contents;
    const isSameBook = (['id', 'source', 'recursiveScanning'] as const).every(
      (field) => book[field] === contents.book[field],
    );
    if (!isSameBook) return undefined;

    const rows = last.written.rows.slice();
    let patches = 0;
    for (let place = 0; place < entries.length; place++) {
      const before = entries[place] as Entry;
      const entry = contents.entries[place] as Entry;
      if (entry === before) continue;
      const memo = this.memos.get(before);
      if (!memo?.row || !memo.surroundings || !hasSameStanding(before, entry)) return undefined;
      const at = rows.indexOf(memo.row);
      if (at < 0 || ++patches > MAX_PATCHED_ROWS) return undefined;
      const row = rowStillRight(this.memos.get(entry), memo.surroundings) ?? {
        ...memo.row,
        record: writeEntry(entry, this.layout, memo.surroundings, this.style).record,
      };
      this.memos.set(entry, { ...memo, row });
      rows[at] = row;
    }
    return this.remember(contents, { ...last.written, rows });
  }
}
