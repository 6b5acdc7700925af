import type { Folder } from '../../model/folder';
import { isJsonObject, sameJson, type Json, type JsonObject } from '../../model/json';
import { m } from '../../model/words/message';
import {
  commasSplitKeys,
  noChanceAsOff,
  patternsAsText,
  unusedChanceLeftOut,
  USUAL_CONVERSIONS,
} from '../conversions/common';
import { decoratorsAsText } from '../conversions/from-decorators';
import {
  commaList,
  flag,
  identifier,
  list,
  negatedFlag,
  numberOrZero,
  text,
  type Codec,
} from '../mapping/codecs';
import type { Mapping } from '../mapping/mapping';
import { getAt, objectAt } from '../mapping/paths';
import { FOLDER_VALUES, type EntryValues } from '../mapping/values';
import { NUMBER_IDS, uuidFrom } from './ids';
import { bareList, entryField, folderField, hasAny, plainBook, rowsOf, someRow, type Layout } from './layout';
import { entryDialect, topFolder } from './shared-fields';
import { hasWorldSettings } from './sillytavern';

const wantedKeys = entryField('secondaryKeys', 'keysecondary', commaList);

/** An entry with both lists has more than our one list can say. Its `keyanti` then stays as it is. */
const secondaryKeys: Mapping<EntryValues> = {
  ...wantedKeys,
  fields: ['secondaryKeys', 'selectiveLogic'],
  read(record, into, onUntidy) {
    wantedKeys.read(record, into, onUntidy);
    const unwanted = commaList.read(record.keyanti ?? '') ?? [];
    if (into.secondaryKeys?.length || unwanted.length === 0) return;
    into.secondaryKeys = unwanted;
    into.selectiveLogic = 'not_any';
  },
  write(record, values, options) {
    const present: EntryValues = {};
    secondaryKeys.read(record, present);
    const isUnwanted = values.selectiveLogic === 'not_any';
    if (isUnwanted || present.selectiveLogic)
      record.keyanti = isUnwanted ? values.secondaryKeys?.join(', ') : '';
    wantedKeys.write(record, isUnwanted ? { secondaryKeys: [] } : values, options);
  },
};

/** Keys in one string are the last resort, since people also write SillyTavern's so. */
const isKoboldRow = (row: JsonObject): boolean =>
  hasAny(row, 'keyanti', 'wigroup', 'widisabled') ||
  (hasAny(row, 'content') && typeof row.key === 'string' && !hasWorldSettings(row));

export const koboldRows: Layout = {
  id: 'kobold',
  format: 'kobold',
  app: 'KoboldAI',
  ...bareList(isKoboldRow),
  entry: entryDialect({
    family: 'kobold',
    mappings: [
      entryField('keys', 'key', commaList),
      secondaryKeys,
      entryField('content', 'content', text),
      entryField('title', 'comment', text),
      entryField('constant', 'constant', flag),
      entryField('selective', 'selective', flag),
      entryField('enabled', 'widisabled', negatedFlag),
      entryField('probability', 'probability', numberOrZero),
      entryField('folderPath', 'wigroup', topFolder('')),
    ],
    blank: {
      key: '',
      keysecondary: '',
      keyanti: '',
      content: '',
      comment: '',
      folder: null,
      selective: false,
      constant: false,
      probability: 100,
    },
    conversions: [...USUAL_CONVERSIONS, unusedChanceLeftOut, noChanceAsOff],
    cautions: [commasSplitKeys, patternsAsText, decoratorsAsText],
  }),
};

export const koboldStory: Layout = {
  ...koboldRows,
  id: 'kobold-story',
  matches: (file) => hasAny(file, 'worldinfo'),
  rowsMember: 'worldinfo',
  book: plainBook('kobold-story', { worldinfo: [] }),
  alsoHolds: m('the story'),
  unpack: undefined,
  pack: undefined,
};

const WHOLE_NUMBER = /^-?\d{1,15}$/;

/** KoboldAI's own uids are numbers, and its later versions write them as text. */
const folderUid: Codec<string> = {
  read: text.read,
  fits: identifier.fits,
  write: (uid, previous) => (typeof previous !== 'string' && WHOLE_NUMBER.test(uid) ? Number(uid) : uid),
};

/** The uids of `wifolders_d`, in the order of `wifolders_l`. */
function folderUids(story: JsonObject): string[] {
  const uids = new Set(Object.keys(objectAt(story, ['wifolders_d']) ?? {}));
  const ordered = rowsOf(story.wifolders_l).map((uid) => text.read(uid ?? '') ?? '');
  return [...new Set([...ordered, ...uids])].filter((uid) => uids.has(uid));
}

/** Joins the two into one list, `wifolders`, in which each folder has its uid as `wifolder`. */
function listFolders(file: Json): JsonObject {
  const story = objectAt(file, []) ?? {};
  const wifolders = folderUids(story).map((uid) => ({
    ...objectAt(story, ['wifolders_d', uid]),
    wifolder: uid,
  }));
  return { ...story, wifolders };
}

function unlistFolders({ wifolders, ...story }: JsonObject): JsonObject {
  const folders = rowsOf(wifolders)
    .filter(isJsonObject)
    .map(({ wifolder, ...folder }) => [text.read(wifolder ?? '') ?? '', folder] as const);
  const uids = folders.map(([uid]) => uid);
  const [style] = rowsOf(story.wifolders_l);
  return {
    ...story,
    wifolders_d: Object.fromEntries(folders),
    wifolders_l: sameJson(uids, folderUids(story))
      ? story.wifolders_l
      : uids.map((uid) => folderUid.write(uid, style) ?? uid),
  };
}

/** A story of the first KoboldAI, whose entries name their folder by its uid. Lite leaves those folders empty. */
export const koboldFolderedStory: Layout = {
  ...koboldStory,
  id: 'kobold-foldered-story',
  matches: (file) =>
    koboldStory.matches(file) && someRow(objectAt(file, ['wifolders_d']), (folder) => hasAny(folder, 'name')),
  entry: {
    ...koboldRows.entry,
    family: 'kobold-foldered',
    mappings: [
      ...koboldRows.entry.mappings.filter(({ fields }) => !fields.includes('folderPath')),
      entryField('folderRef', 'folder', folderUid),
    ],
  },
  folders: {
    listedIn: 'wifolders',
    makeRef: (seed) => String(parseInt(uuidFrom(seed).slice(0, 7), 16)),
    dialect: {
      family: 'kobold-foldered',
      fields: FOLDER_VALUES,
      mappings: [folderField('name', 'name', text), folderField('ref', 'wifolder', text)],
      blank: { name: '', collapsed: false },
    },
  },
  unpack: listFolders,
  pack: unlistFolders,
};

const UNITED_TOP = 'root';

const canList = (name: string): boolean => name !== UNITED_TOP && name !== '';

/** The file lists each folder's uids as well. A list whose members are right keeps its own order. */
function listMembers(file: JsonObject, folders: readonly Folder[]): JsonObject {
  const listed = objectAt(file, ['folders']) ?? {};
  const members = new Map<string, (string | number)[]>();
  if (Object.hasOwn(listed, UNITED_TOP)) members.set(UNITED_TOP, []);
  for (const { name, parentId } of folders)
    if (parentId === undefined && canList(name)) members.set(name, []);
  for (const row of rowsOf(file.entries).filter(isJsonObject)) {
    const name = text.read(row.folder ?? '') || UNITED_TOP;
    const { uid } = row;
    if ((typeof uid !== 'string' && typeof uid !== 'number') || row.folder === undefined) continue;
    if (!members.has(name)) members.set(name, []);
    members.get(name)?.push(uid);
  }
  const lists = Array.from(members, ([name, uids]) => {
    const before = Object.hasOwn(listed, name) ? listed[name] : undefined;
    const isSame = Array.isArray(before) && sameJson(before.map(String).sort(), uids.map(String).sort());
    return [name, isSame ? before : uids] as const;
  });
  return file.folders === undefined && folders.length === 0
    ? file
    : { ...file, folders: Object.fromEntries(lists) };
}

export const koboldUnited: Layout = {
  id: 'kobold-united',
  format: 'kobold',
  app: 'KoboldAI',
  matches(file) {
    const rows = getAt(file, ['entries']);
    const listsUids = isJsonObject(rows) && objectAt(file, ['folders']) !== undefined;
    return (
      someRow(rows, (row) => hasAny(row, 'manual_text')) || (listsUids && !someRow(rows, hasWorldSettings))
    );
  },
  bookPath: [],
  rowsMember: 'entries',
  book: { ...plainBook('kobold-united', { folders: {}, entries: {} }), bookkeeping: [['folders']] },
  ids: NUMBER_IDS,
  entry: entryDialect({
    family: 'kobold-united',
    mappings: [
      entryField('fileId', 'uid', identifier),
      entryField('title', 'title', text),
      entryField('note', 'comment', text),
      entryField('keys', 'key', list),
      entryField('secondaryKeys', 'keysecondary', list),
      entryField('content', 'content', text, { aliases: ['manual_text'] }),
      entryField('constant', 'constant', flag),
      entryField('selective', 'selective', flag),
      entryField('folderPath', 'folder', topFolder(UNITED_TOP)),
    ],
    blank: {
      uid: 0,
      title: '',
      key: [],
      keysecondary: [],
      folder: UNITED_TOP,
      constant: false,
      manual_text: '',
      content: '',
      comment: '',
      type: 'wi',
      token_length: 0,
      selective: false,
      used_in_game: false,
      wpp: { name: '', type: '', format: 'W++', attributes: {} },
      use_wpp: false,
      object_type: null,
    },
    bookkeeping: [['token_length'], ['used_in_game']],
    conversions: USUAL_CONVERSIONS,
    cautions: [patternsAsText, decoratorsAsText],
  }),
  folderNames: {
    listedIn: (book) => Object.keys(objectAt(book, ['folders']) ?? {}).filter(canList),
    canList,
  },
  pack: listMembers,
};
