// Tavern Helper's books in YAML. Every name has an English and a Chinese spelling, and a file is written in its own.
import { isJsonObject, type Json, type JsonObject } from '../../model/json';
import { m } from '../../model/words/message';
import {
  patternsInSlashes,
  unusedChanceLeftOut,
  USUAL_CONVERSIONS,
  type EntryConversion,
} from '../conversions/common';
import { decoratorsAsText } from '../conversions/from-decorators';
import { flag, identifier, level, list, number, text, worded, type Codec } from '../mapping/codecs';
import type { Dialect } from '../mapping/dialect';
import type { Mapping } from '../mapping/mapping';
import { getAt, objectAt, pathOf, setAt } from '../mapping/paths';
import { FOLDER_VALUES, type EntryValues } from '../mapping/values';
import { namesNotice } from './doubts';
import { uuidFrom } from './ids';
import { entryField, folderField, hasAny, isFolderRow, plainBook, someRow, type Layout } from './layout';
import { entryDialect, implied } from './shared-fields';

/** The place of a language in each pair of spellings. */
type Language = 0 | 1;
type Spellings = readonly [english: string, chinese: string];

export const ENTRIES: Spellings = ['entries', '条目'];
export const NAME: Spellings = ['name', '名称'];
export const CONTENT: Spellings = ['content', '内容'];
export const FILE: Spellings = ['file', '文件'];
const FOLDER: Spellings = ['folder', '文件夹'];
const STRATEGY: Spellings = ['strategy', '激活策略'];
const SECONDARY: Spellings = ['strategy.keys_secondary', '激活策略.次要关键字'];
const SAME_AS_GLOBAL: Spellings = ['same_as_global', '与全局设置相同'];

/** Members of ours, which tie rows to their folders between `unpack` and `pack`. */
const [REF, PARENT] = ['\0ref', '\0parent'];

/** YAML reads a bare number as a number, even as a name or a key. */
const scalar: Codec<string> = { ...text, fits: (json) => typeof json !== 'object' };
const scalars: Codec<string[]> = {
  ...list,
  fits: (json) => Array.isArray(json) && json.every((item) => typeof item !== 'object'),
};
const numberOrOff: Codec<number> = { ...number, fits: (json) => json === false || number.fits(json) };
const labels: Codec<string> = {
  read: (json) => list.read(json)?.join(', '),
  fits: scalars.fits,
  write: (group) => list.read(group),
};

const depthSpeltOut: EntryConversion = {
  code: 'depth-spelt-out',
  covers: ['position', 'depth', 'role'],
  quiet: true,
  message: m('A position in the chat is written with its depth and role'),
  rewrite: ({ position, depth = 4, role = 'system' }) =>
    position === 'depth' ? { set: { depth, role } } : undefined,
};

function entryOf(language: Language): Dialect<EntryValues> {
  const own = (spellings: Spellings): string => spellings[language];
  function field<F extends keyof EntryValues>(
    name: F,
    spellings: Spellings,
    codec: Codec<NonNullable<EntryValues[F]>>,
  ): Mapping<EntryValues> {
    return entryField(name, own(spellings), codec, { aliases: [spellings[language ? 0 : 1]] });
  }
  function oneOf<T extends string>(words: Record<T, Spellings>): Codec<T> {
    const lowered = Object.entries<Spellings>(words).map(([value, both]) => [
      value,
      both.map((word) => word.toLowerCase()),
    ]);
    return {
      ...worded(Object.fromEntries(lowered) as Record<T, string[]>),
      write: (value) => own(words[value]),
    };
  }

  const inlineContent = field('content', CONTENT, scalar);
  const content: Mapping<EntryValues> = {
    ...inlineContent,
    write(row, values, options) {
      for (const name of FILE) delete row[name];
      inlineContent.write(row, values, options);
    },
  };

  const type = field(
    'mode',
    ['strategy.type', '激活策略.类型'],
    oneOf<string>({
      constant: ['constant', '蓝灯'],
      selective: ['selective', '绿灯'],
      vectorized: ['vectorized', '向量化'],
    }),
  );
  const strategy: Mapping<EntryValues> = {
    ...type,
    fields: ['constant', 'vectorized'],
    read(row, into, onUntidy) {
      const found: EntryValues = {};
      type.read(row, found, onUntidy);
      into.constant = found.mode === 'constant';
      into.vectorized = found.mode === 'vectorized';
    },
    write: (row, { constant, vectorized }, options) =>
      type.write(row, { mode: constant ? 'constant' : vectorized ? 'vectorized' : 'selective' }, options),
  };

  const secondaryParts = [
    field('secondaryKeys', [`${SECONDARY[0]}.keys`, `${SECONDARY[1]}.关键字`], scalars),
    field(
      'selectiveLogic',
      [`${SECONDARY[0]}.logic`, `${SECONDARY[1]}.逻辑`],
      oneOf({
        any: ['and_any', '与任意'],
        all: ['and_all', '与所有'],
        not_all: ['not_all', '非所有'],
        not_any: ['not_any', '非任意'],
      }),
    ),
  ];
  /** Secondary keys have no switch, and come with their logic or not at all. */
  const secondary: Mapping<EntryValues> = {
    fields: ['secondaryKeys', 'selectiveLogic', 'selective'],
    paths: SECONDARY.map(pathOf),
    reader: 'app',
    read(row, into, onUntidy) {
      for (const part of secondaryParts) part.read(row, into, onUntidy);
      into.selective = Boolean(into.secondaryKeys?.length);
    },
    write(row, { secondaryKeys = [], selectiveLogic = 'any', selective }, options) {
      if (selective && secondaryKeys.length > 0)
        for (const part of secondaryParts) part.write(row, { secondaryKeys, selectiveLogic }, options);
      else for (const path of secondary.paths) setAt(row, path, undefined);
    },
  };

  const blank: JsonObject = {};
  const defaults: [Spellings, Json][] = [
    [NAME, ''],
    [['enabled', '启用'], true],
    [['strategy.type', '激活策略.类型'], own(['selective', '绿灯'])],
    [['position.type', '插入位置.类型'], own(['before_character_definition', '角色定义之前'])],
    [['position.order', '插入位置.顺序'], 100],
    [CONTENT, ''],
  ];
  for (const [path, value] of defaults) setAt(blank, pathOf(own(path)), value);

  return entryDialect({
    family: `tavern_sync-${own(['en', 'zh'])}`,
    carriesNothing: true,
    blank,
    mappings: [
      entryField('fileId', 'uid', identifier),
      entryField('folderRef', PARENT, text),
      field('title', NAME, scalar),
      content,
      field('enabled', ['enabled', '启用'], flag),
      field('probability', ['probability', '激活概率'], number),
      implied('useProbability', ({ probability }) => (probability === undefined ? undefined : true)),
      strategy,
      field('keys', ['strategy.keys', '激活策略.关键字'], scalars),
      secondary,
      field('scanDepth', ['strategy.scan_depth', '激活策略.扫描深度'], {
        ...number,
        fits: (json) => number.fits(json) || SAME_AS_GLOBAL.some((word) => word === json),
      }),
      field(
        'position',
        ['position.type', '插入位置.类型'],
        oneOf({
          before_char: ['before_character_definition', '角色定义之前'],
          after_char: ['after_character_definition', '角色定义之后'],
          note_top: ['before_author_note', '作者注释之前'],
          note_bottom: ['after_author_note', '作者注释之后'],
          depth: ['at_depth', '指定深度'],
          before_examples: ['before_example_messages', '示例消息之前'],
          after_examples: ['after_example_messages', '示例消息之后'],
          outlet: ['after_character_definition', '角色定义之后'],
        }),
      ),
      field('order', ['position.order', '插入位置.顺序'], number),
      field('depth', ['position.depth', '插入位置.深度'], number),
      field(
        'role',
        ['position.role', '插入位置.角色'],
        oneOf({ system: ['system', '系统'], user: ['user', '用户'], assistant: ['assistant', 'AI'] }),
      ),
      field('excludeRecursion', ['recursion.prevent_incoming', '递归.不可被其他条目激活'], flag),
      field('preventRecursion', ['recursion.prevent_outgoing', '递归.不可激活其他条目'], flag),
      field('delayUntilRecursion', ['recursion.delay_until', '递归.延迟递归'], level),
      field('sticky', ['effect.sticky', '特殊效果.黏性'], numberOrOff),
      field('cooldown', ['effect.cooldown', '特殊效果.冷却'], numberOrOff),
      field('delay', ['effect.delay', '特殊效果.延迟'], numberOrOff),
      field('group', ['group.labels', '群组.组标签'], labels),
      field('groupOverride', ['group.use_priority', '群组.使用优先级'], flag),
      field('groupWeight', ['group.weight', '群组.权重'], number),
      field('useGroupScoring', ['group.use_scoring', '群组.使用评分'], flag),
    ],
    conversions: [...USUAL_CONVERSIONS, unusedChanceLeftOut, patternsInSlashes, depthSpeltOut],
    cautions: [decoratorsAsText],
  });
}

/** Each folder becomes a row, before its entries. Its reference is its place: `2`, or `2.0` inside that. */
function flatRows(items: readonly Json[], member: string, parent?: string): Json[] {
  return items.flatMap((item, place) => {
    if (!isJsonObject(item)) return [item];
    const { [member]: inside, ...rest } = item;
    const where = parent === undefined ? {} : { [PARENT]: parent };
    if (!Array.isArray(inside)) return [{ ...item, ...where }];
    const ref = parent === undefined ? String(place) : `${parent}.${place}`;
    return [{ ...rest, ...where, mode: 'folder', [REF]: ref }, ...flatRows(inside, member, ref)];
  });
}

/** A folder stays inside another only if the file had it there, since the format has one level. */
function nestedRows(rows: readonly JsonObject[], member: string): Json[] {
  const top: Json[] = [];
  const lists = new Map(rows.filter(isFolderRow).map((row) => [row[REF], [] as Json[]]));
  for (const { [REF]: ref, [PARENT]: parent, ...row } of rows) {
    const holder = (parent && lists.get(parent)) || top;
    if (typeof ref !== 'string') holder.push(row);
    else {
      const { mode: _, ...folder } = row;
      const wasInside = typeof parent === 'string' && ref.startsWith(`${parent}.`);
      (wasInside ? holder : top).push({ ...folder, [member]: lists.get(ref) });
    }
  }
  return top;
}

function hasOwnRows(holder: Json | undefined): boolean {
  return someRow(
    holder,
    (row) =>
      STRATEGY.some((name) => isJsonObject(row[name])) || (hasAny(row, ...FOLDER) && hasOwnRows(row.entries)),
  );
}

function layoutsIn(language: Language): Layout[] {
  const member = ENTRIES[language];
  const listIn = (file: Json): Json[] | undefined => {
    const holder = getAt(file, [member]);
    return Array.isArray(holder) ? holder : undefined;
  };
  const book: Layout = {
    id: language ? 'tavern_sync-zh' : 'tavern_sync',
    format: 'tavern_sync',
    app: 'tavern_sync',
    matches: (file) => listIn(file) !== undefined && (language === 1 || hasOwnRows(listIn(file))),
    bookPath: [],
    rowsMember: member,
    book: {
      ...plainBook('tavern_sync', { [member]: [] }),
      carriesNothing: true,
      bookkeeping: [['anchors'], ['锚点']],
    },
    entry: entryOf(language),
    folders: {
      nests: false,
      makeRef: uuidFrom,
      dialect: {
        family: `tavern_sync-${FOLDER[language]}`,
        fields: FOLDER_VALUES,
        carriesNothing: true,
        blank: { [FOLDER[language]]: '', mode: 'folder' },
        mappings: [
          folderField('name', FOLDER[language], scalar),
          folderField('ref', REF, text),
          folderField('parentRef', PARENT, text),
        ],
      },
    },
    unpack: (file) => ({ ...objectAt(file, []), [member]: flatRows(listIn(file) ?? [], member) }),
    pack: (file) => ({ ...file, [member]: nestedRows(listIn(file)?.filter(isJsonObject) ?? [], member) }),
    warnings: (entries) =>
      namesNotice(
        entries,
        {
          code: 'content-missing',
          says: (files) =>
            m('Some entries are empty, because their text was not found in {files}', { files }),
          detail: m('Zip the whole project, with the index and those files, and import the zip.'),
        },
        (row) => (hasAny(row, ...CONTENT) ? [] : FILE.flatMap((name) => text.read(row[name] ?? []) || [])),
      ),
  };
  const character: Layout = {
    ...book,
    id: `${book.id}-character`,
    matches: (file) => hasAny(file, 'first_messages', '第一条消息') && listIn(file) !== undefined,
    alsoHolds: m('the character'),
  };
  return [character, book];
}

export const TAVERN_SYNC: readonly Layout[] = [...layoutsIn(0), ...layoutsIn(1)];
