import { ENTRY_FIELD_NAMES, effectiveValue } from '../../model/entry-fields';
import { folderOf, folderPath, folderTree } from '../../model/folder';
import { countingIds } from '../../model/ids';
import { english } from '../../model/testing/english';
import { booksOf } from '../card-lore';
import { exportAnyFile } from '../export-any-file';
import { exportBook } from '../export-book';
import { isBlank } from '../mapping/values';
import { readAnyFile } from '../read-any-file';
import { readFile } from '../read-file';

const newId = countingIds();

export const textBytes = (text) => new TextEncoder().encode(text);
export const jsonOf = ({ bytes }) => JSON.parse(new TextDecoder().decode(bytes));

const withFirsts = (draft) => ({
  ...draft,
  warnings: english(draft.warnings),
  notes: english(draft.notes),
  contents: booksOf(draft)[0],
  character: draft.characters[0],
});

/** A file's draft, with its first book and character to hand and its notices in English. It takes bytes, text, or a value to save as JSON. */
export function open(file, name = 'Saltmere.json') {
  const bytes =
    file instanceof Uint8Array ? file : textBytes(typeof file === 'string' ? file : JSON.stringify(file));
  return withFirsts(readFile({ name, bytes }, { newId }));
}

/** `open`, for bytes that may be an archive. */
export async function openAny(bytes, name = 'Saltmere.json') {
  const loadSqlite = async () => (await import('sql.js')).default();
  return withFirsts(await readAnyFile({ name, bytes }, { newId, loadSqlite }));
}

/** `save`, for a book that comes from an archive or goes into one. */
export function saveAny(
  { contents, character = undefined, blobs = new Map() },
  format = 'same',
  options = {},
) {
  return exportAnyFile({ contents, character, blobs, format, ...options });
}

export function save({ contents, character = undefined, blobs = new Map() }, format = 'same', options = {}) {
  return exportBook({ contents, character, blobs, format, ...options });
}

export const reopen = ({ bytes, fileName }) => open(bytes, fileName);
export const codes = (notices) => notices.map(({ code }) => code);

export function withEntry(opened, index, patch) {
  const { entries } = opened.contents;
  return {
    ...opened,
    contents: { ...opened.contents, entries: entries.with(index, { ...entries[index], ...patch }) },
  };
}

/** All that an author put into a book, without our ids, and with "unset" spelt as what it means. */
export function meaningOf({ book, folders, entries }) {
  const tree = folderTree(folders);
  const pathTo = (id) => folderPath(folderOf(tree, id)).map(({ name }) => name);
  const places = new Map(entries.map(({ id }, place) => [id, place]));
  const { id, revision, source, ...settings } = book;
  const settled = (value) => (isBlank(value) ? undefined : value);
  return {
    settings: { ...settings, description: settled(settings.description) },
    folders: folders
      .map((folder) =>
        JSON.stringify([
          pathTo(folder.id),
          Boolean(folder.off),
          entries.filter(({ folderId }) => folderId === folder.id).length,
        ]),
      )
      .sort(),
    entries: entries.map((entry) => ({
      ...Object.fromEntries(
        ENTRY_FIELD_NAMES.map((field) => [
          field,
          settled(effectiveValue({ ...entry, [field]: settled(entry[field]) }, field)),
        ]),
      ),
      // A format that needs an id gives one.
      fileId: undefined,
      displayIndex: undefined,
      mode: entry.mode || 'normal',
      links: (entry.links ?? []).flatMap((link) => places.get(link) ?? []),
      folder: pathTo(entry.folderId),
    })),
  };
}
