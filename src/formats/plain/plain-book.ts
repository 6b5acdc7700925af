import type { Book } from '../../model/book';
import { newEntry, type Entry } from '../../model/entry';
import { MAX_FOLDER_LEVELS, type Folder } from '../../model/folder';
import type { Id, NewId } from '../../model/ids';
import type { FileSource } from '../../model/source';
import { m } from '../../model/words/message';
import type { DraftBook, Notice } from '../draft';
import { refuseDeepFolders, refuseIfTooMany } from '../limits';

export interface PlainReading {
  contents: DraftBook;
  warnings: Notice[];
  notes: Notice[];
  /** The passages that went into no entry. */
  unplaced?: string[];
}

/** The name for a book that has none of its own, and where it came from. */
export interface PlainFile {
  name: string;
  source: Omit<FileSource, 'format' | 'record'>;
}

/** Collects the folders and entries of a table or of notes, in the order of the file. */
export class PlainBook {
  readonly warnings: Notice[] = [];
  private readonly id: Id;
  private readonly folders: Folder[] = [];
  private readonly entries: Entry[] = [];
  private readonly foldersByName = new Map<string, Id>();
  private readonly folderLevels = new Map<Id | undefined, number>();
  private readonly keyedByTitle: Id[] = [];
  private readonly givenFields = new Map<Id, string[]>();

  constructor(private readonly newId: NewId) {
    this.id = newId();
  }

  private nextPlace(): { id: Id; bookId: Id; place: number } {
    return { id: this.newId(), bookId: this.id, place: this.folders.length + this.entries.length };
  }

  addFolder(name: string, parentId: Id | undefined): Id {
    const folder: Folder = { ...this.nextPlace(), name, ...(parentId !== undefined && { parentId }) };
    const level = (this.folderLevels.get(parentId) ?? 0) + 1;
    if (level > MAX_FOLDER_LEVELS) refuseDeepFolders();
    this.folderLevels.set(folder.id, level);
    refuseIfTooMany('folders', this.folders.push(folder));
    return folder.id;
  }

  /** The folder at a path of names, made if it is new. */
  folderAt(path: readonly string[]): Id | undefined {
    return path.reduce<Id | undefined>((parentId, name) => {
      const key = `${parentId}\n${name.normalize()}`;
      const id = this.foldersByName.get(key) ?? this.addFolder(name, parentId);
      this.foldersByName.set(key, id);
      return id;
    }, undefined);
  }

  /** Where the file has no place for keys at all, the title serves: the entry could never activate otherwise. */
  addEntry(fields: Partial<Entry>, folderId: Id | undefined): Entry {
    const entry = newEntry({ ...fields, ...this.nextPlace(), ...(folderId !== undefined && { folderId }) });
    // A heading with nothing under it gives no text.
    if (!fields.source)
      this.givenFields.set(
        entry.id,
        Object.keys(fields).filter((field) => field !== 'content' || entry.content),
      );
    if (entry.secondaryKeys.length > 0) entry.selective ??= true;
    if (!fields.keys && entry.title.trim()) {
      entry.keys = [entry.title.trim()];
      this.keyedByTitle.push(entry.id);
    }
    refuseIfTooMany('entries', this.entries.push(entry));
    return entry;
  }

  finish(book: Omit<Book, 'id' | 'revision'>): PlainReading {
    const { id, folders, entries, warnings, keyedByTitle, givenFields } = this;
    const keyed: Notice = {
      code: 'keys-from-titles',
      message: m('The title is used as the key of {count, plural, one {# entry} other {# entries}}', {
        count: keyedByTitle.length,
      }),
      detail: m('The file gives no keys for them.'),
      entryIds: keyedByTitle,
    };
    const contents = { book: { ...book, id, revision: 0 }, folders, entries, givenFields };
    return { contents, warnings, notes: keyedByTitle.length > 0 ? [keyed] : [] };
  }
}
