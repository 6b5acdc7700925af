import fc from 'fast-check';
import { newEntry } from '../../../model/entry';
import { folderOf, folderPath, folderTree } from '../../../model/folder';

/** Pieces that mean something to a spreadsheet, to CSV or to Markdown. */
const PIECES = [
  ...'ab1 ,;"\'\n\n\r\t=+-@#`/[]|*>\\霧😀\u2028',
  ...[
    '\r\n',
    '## ',
    '```',
    '~~~',
    '---',
    '===',
    'Keys: x',
    '- Order: 1',
    '```verbatim\n',
    '<!-- folder -->',
    '["a"]',
    '/a,b/i',
  ],
];
export const awkwardText = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 8 });
const awkwardList = fc.array(awkwardText, { maxLength: 3 });

/** Books whose entries have awkward text everywhere, and any of the `optional` fields. */
export function awkwardBooks(optional) {
  const required = {
    title: awkwardText,
    content: awkwardText,
    keys: awkwardList,
    secondaryKeys: awkwardList,
    enabled: fc.boolean(),
    selective: fc.boolean(),
    folder: fc.nat(3),
  };
  const entry = fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required) });
  return fc
    .tuple(awkwardText, awkwardText, awkwardList, fc.array(entry, { maxLength: 4 }))
    .map(([name, description, folderNames, entries]) => ({
      book: { id: 'book', name, description, revision: 0 },
      folders: folderNames.map((name, index) => ({
        id: `f${index}`,
        bookId: 'book',
        place: 10 + index,
        name,
        parentId: index === 1 ? 'f0' : undefined,
      })),
      entries: entries.map(({ folder, ...fields }, place) =>
        newEntry({ ...fields, id: `e${place}`, bookId: 'book', place, folderId: `f${folder}` }),
      ),
    }));
}

/** Each entry's fields, with the names of its folders as `path`. */
export function entriesWithPaths({ folders, entries }) {
  const tree = folderTree(folders);
  return entries.map((entry) => ({
    ...entry,
    path: folderPath(folderOf(tree, entry.folderId)).map(({ name }) => name),
  }));
}
