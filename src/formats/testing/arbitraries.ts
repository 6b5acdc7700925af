import fc from 'fast-check';
import { newEntry } from '../../model/entry';
import { ENTRY_FIELD_NAMES, ENTRY_FIELDS } from '../../model/entry-fields';
import { byPlace } from '../../model/workspace';

const words = fc.constantFrom(
  '',
  'fog',
  'Iron gate',
  ' padded ',
  'a, b',
  '霧の港',
  '__proto__',
  'root',
  'line\nbreak',
  'folder',
);
const keys = fc.array(
  fc.constantFrom(
    'fog',
    'Iron gate',
    'a, b',
    ' padded',
    '/b{1,2}ay/i',
    '/\\d+/',
    'ships?',
    'C++',
    '*',
    '霧',
    'a/b',
  ),
  { maxLength: 3 },
);
const decorators = fc.constantFrom(
  '@@depth 2\n',
  '@@dont_activate\r\n',
  '@@activate\n',
  '@@probability 40\n',
  '@@exclude_keys a,b\n',
  '@@@role user\n',
  '@@odd\n\n',
  '\n',
);
const content = fc
  .tuple(
    fc.array(decorators, { maxLength: 2 }),
    fc.constantFrom('', 'It freezes.', '\n {{char}} <b>waits</b>.\r\n', '@@end', '\0', '🏮\ud800'),
  )
  .map(([head, body]) => head.join('') + body);

function valueOf(field) {
  const { kind, choices } = ENTRY_FIELDS[field];
  const required = { content, keys, secondaryKeys: keys, title: words, enabled: fc.boolean() }[field];
  const optional = {
    text: words,
    flag: fc.boolean(),
    number: fc.constantFrom(0, 1, 2, 40, 100, 400, -3, 0.5),
    choice: choices && fc.constantFrom(...Object.keys(choices)),
    list: keys,
    id: fc.constantFrom(0, 1, 7, '1', 'harbour', '__proto__', -1),
  }[kind];
  return required ?? fc.option(optional, { nil: undefined });
}

const edits = (fields) =>
  fc.constantFrom(...fields).chain((field) => valueOf(field).map((value) => [field, value]));
const FIELDS = ENTRY_FIELD_NAMES.filter((field) => field !== 'links');

/** A new value for one field. The fields that conversions look at come up more often. */
export const fieldEdit = fc.oneof(
  edits(FIELDS),
  edits([
    'content',
    'keys',
    'secondaryKeys',
    'enabled',
    'constant',
    'selective',
    'selectiveLogic',
    'matchMode',
    'useRegex',
    'position',
    'probability',
    'order',
    'fileId',
  ]),
);

const patch = fc.array(fieldEdit, { maxLength: 10, size: 'max' }).map(Object.fromEntries);
const pick = (list, index) => list[index % Math.max(1, list.length)];
const change = (list, index, fields) =>
  list.map((item) => (item === pick(list, index) ? { ...item, ...fields } : item));

/** Each is one thing that an author can do, as a function from a book and a fresh id to the changed part of the book. */
const STEPS = {
  edit: ({ entries }, { at, fields }) => ({ entries: change(entries, at, fields) }),
  add: ({ book, entries }, { to, fields }, id) => ({
    entries: [...entries, newEntry({ id, bookId: book.id, place: to % 9, ...fields })],
  }),
  copy: ({ entries }, { at }, id) => ({
    entries: entries.flatMap((entry) =>
      entry === pick(entries, at) ? [entry, { ...entry, id, fileId: undefined }] : entry,
    ),
  }),
  remove: ({ entries }, { at }) => ({ entries: entries.filter((entry) => entry !== pick(entries, at)) }),
  reorder: ({ entries }, { at, to }) => ({ entries: change(entries, at, { place: (to % 9) - 0.5 }) }),
  link: ({ entries }, { at, to }) => ({ entries: change(entries, at, { links: [pick(entries, to)?.id] }) }),
  move: ({ entries, folders }, { at, to }) => ({
    entries: change(entries, at, { folderId: pick([...folders, undefined], to)?.id }),
  }),
  addFolder: ({ book, folders }, { at, to, name }, id) => ({
    folders: [
      ...folders,
      { id, bookId: book.id, place: to % 9, name, parentId: pick([...folders, undefined], at)?.id },
    ],
  }),
  editFolder: ({ folders }, { at, to, name }) => ({
    folders: change(folders, at, to % 2 ? { off: to % 3 > 0 } : { name }),
  }),
  setUp: ({ book }, { at, to, name }) => ({
    book: {
      ...book,
      ...pick(
        [
          { name: `New ${name}` },
          { description: name },
          { scanDepth: to % 3 },
          { tokenBudget: to % 900 },
          { recursiveScanning: to % 2 > 0 },
          { matchWholeWords: true },
          { fuzzyMatching: true },
        ],
        at,
      ),
    },
  }),
};

/** A run of edits, for `applySteps`. */
export const steps = fc.array(
  fc.record({
    kind: fc.constantFrom('edit', 'add', 'move', ...Object.keys(STEPS)),
    at: fc.nat(999),
    to: fc.nat(999),
    name: words,
    fields: patch,
  }),
  { maxLength: 12, size: 'max' },
);

export function applySteps(contents, run, idPrefix = 'new') {
  return run.reduce((before, step, index) => {
    const { book, folders, entries } = { ...before, ...STEPS[step.kind](before, step, idPrefix + index) };
    return {
      book,
      folders: folders === before.folders ? folders : folders.toSorted(byPlace),
      entries: entries.toSorted(byPlace),
    };
  }, contents);
}
