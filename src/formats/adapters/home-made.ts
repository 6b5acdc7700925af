import { FORMATS } from '../../model/formats';
import { sameJson, type Json, type JsonObject } from '../../model/json';
import { m } from '../../model/words/message';
import { list, text, type Codec } from '../mapping/codecs';
import type { Dialect } from '../mapping/dialect';
import { mapField, type Mapping } from '../mapping/mapping';
import { getAt } from '../mapping/paths';
import type { EntryValues } from '../mapping/values';
import { namedTargets, type ColumnTarget } from '../plain/field-names';
import { V3_ENTRY } from './card-entry';
import { bareList, bookField, hasAny, isFolderRow, plainBook, someRow, type Layout } from './layout';
import { bookSettings, mapRow, SILLYTAVERN_SETTINGS, topFolder } from './shared-fields';

/** The rows of one file nearly always have the same members, so the last answer is kept. */
let last = { names: [] as string[], targets: namedTargets([]) };

/** A row's members are read as a table's headers are. */
function memberFor(row: JsonObject, target: ColumnTarget): string | undefined {
  const names = Object.keys(row);
  if (!sameJson(names, last.names)) last = { names, targets: namedTargets(names) };
  return names[last.targets.indexOf(target)];
}

/** Maps a field to whichever member a row has for it, and in a row that has none to `usual`. */
function byAnyName<F extends keyof EntryValues>(
  field: F,
  target: ColumnTarget,
  usual: string,
  codec: Codec<NonNullable<EntryValues[F]>>,
): Mapping<EntryValues> {
  // Working on a record of one member keeps a dot in the file's name for it from being read as a path.
  const inner = mapField<EntryValues, F>(field, usual, codec);
  return {
    fields: [field],
    paths: [],
    pathsIn(row) {
      const member = memberFor(row, target);
      return member === undefined ? [] : [[member]];
    },
    reader: 'app',
    read(row, into, onUntidy) {
      const member = memberFor(row, target);
      if (member !== undefined) inner.read({ [usual]: row[member] }, into, onUntidy);
    },
    write(row, values, options) {
      const member = memberFor(row, target);
      // The usual name may mean another field in this row, as `name` can mean the title. The value then rides along.
      if (member === undefined && memberFor({ ...row, [usual]: null }, target) !== usual) return;
      const written = { [usual]: row[member ?? usual] };
      inner.write(written, values, options);
      if (written[usual] === undefined) delete row[member ?? usual];
      else row[member ?? usual] = written[usual];
    },
  };
}

/** A list, or its items in one text. Either is right here, and each stays as it is. */
const looseList: Codec<string[]> = {
  read: list.read,
  fits: (json) => list.fits(json) || text.fits(json),
  write(items, previous) {
    const joined = items.join(', ');
    return typeof previous === 'string' && sameJson(list.read(joined), items) ? joined : items;
  },
};

const OWN_MAPPINGS = [
  byAnyName('title', 'title', 'title', text),
  byAnyName('keys', 'keys', 'keys', looseList),
  byAnyName('content', 'content', 'content', text),
  byAnyName('name', 'name', 'name', text),
  byAnyName('note', 'note', 'note', text),
  byAnyName('kind', 'kind', 'type', text),
  byAnyName('tags', 'tags', 'tags', looseList),
  byAnyName('folderPath', 'folder', 'folder', topFolder('')),
  // At the top of such a row, "role" is a person's and "triggers" are the keys.
  ...SILLYTAVERN_SETTINGS.filter(([field]) => field === 'role' || field === 'triggers').map((row) =>
    mapRow(row, `extensions.${row[3]}`),
  ),
];

const REPLACED = new Set([...OWN_MAPPINGS.flatMap(({ fields }) => fields), 'folderRef']);

/** All its other settings are a card's. */
const ENTRY: Dialect<EntryValues> = {
  ...V3_ENTRY,
  family: 'home-made',
  mappings: [
    ...OWN_MAPPINGS,
    ...V3_ENTRY.mappings.filter(({ fields }) => !fields.some((field) => REPLACED.has(field))),
  ],
  blank: { title: '', keys: [], content: '' },
  required: [],
};

function isLoreRow(row: JsonObject): boolean {
  const content = memberFor(row, 'content');
  const label = memberFor(row, 'title') ?? memberFor(row, 'keys');
  return content !== undefined && label !== undefined && typeof row[content] === 'string';
}

const homeMadeRows: Layout = {
  id: 'home-made-rows',
  format: 'lorebook_v3',
  app: m('This list'),
  entry: ENTRY,
  ...bareList(isLoreRow),
};

function homeMadeBook(rowsMember: string): Layout {
  return {
    ...homeMadeRows,
    id: `home-made-${rowsMember}`,
    matches: (file) => someRow(getAt(file, [rowsMember]), isLoreRow),
    rowsMember,
    book: {
      ...plainBook('home-made', { [rowsMember]: [] }),
      mappings: [
        bookField('name', 'name', text, { aliases: ['title'] }),
        bookField('description', 'description', text),
        ...bookSettings('snake', 'app'),
      ],
    },
    unpack: undefined,
    pack: undefined,
  };
}

/** Lists that a person or a chatbot wrote for no app, such as rows of `{title, keywords, content}`. */
export const HOME_MADE: readonly Layout[] = [
  homeMadeRows,
  ...['entries', 'lorebook', 'lore', 'items'].map(homeMadeBook),
];

/** Members that nobody writes without an app in mind. */
const APP_MEMBERS = [
  'uid',
  'keysecondary',
  'insertorder',
  'keysRaw',
  'keyanti',
  'wigroup',
  'manual_text',
  'useForCharacterCreation',
  'contextConfig',
  'is_constant',
  'world_id',
];

/** Whether a file only resembles an app's, and reading it as that would hide its titles, keys or content. */
export function onlyResembles(file: Json, app: Layout, homeMade: Layout): boolean {
  const namesFormat = hasAny(file, 'spec', 'kind', 'lorebookVersion') || FORMATS[app.format].isNoTarget;
  if (namesFormat || app.alsoHolds || app.bookPath.length > 0 || app.rowsMember !== homeMade.rowsMember)
    return false;
  const rows = Array.isArray(file) ? file : getAt(file, [app.rowsMember]);
  if (someRow(rows, (row) => hasAny(row, ...APP_MEMBERS) || isFolderRow(row))) return false;
  const known = new Set(
    app.entry.mappings.flatMap(({ fields, paths }) =>
      fields.includes('triggers') ? [] : paths.map(([name]) => name),
    ),
  );
  return someRow(rows, (row) =>
    (['title', 'keys', 'content'] as const).some((target) => {
      const member = memberFor(row, target);
      return member !== undefined && !known.has(member);
    }),
  );
}
