import type { JsonObject } from '../../model/json';
import { slashPattern } from '../../model/syntax/patterns';
import { m } from '../../model/words/message';
import {
  agnaiWildcards,
  noChanceAsOff,
  patternsInSlashes,
  USUAL_CONVERSIONS,
  type EntryConversion,
} from '../conversions/common';
import { decoratorsAsFields, decoratorsAsText, decoratorsRemoved } from '../conversions/from-decorators';
import { flag, identifier, list, negatedFlag, number, text } from '../mapping/codecs';
import { getAt, objectAt } from '../mapping/paths';
import { FOLDER_VALUES } from '../mapping/values';
import { UUID_IDS, uuidFrom } from './ids';
import { entryField, folderField, hasAny, plainBook, someRow, type Layout } from './layout';
import { entryDialect } from './shared-fields';

const NEWEST_VERSION = 6;

const BLANK: JsonObject = {
  text: '',
  contextConfig: {
    prefix: '',
    suffix: '\n',
    // A share of the context, not a count: 1 is all of it.
    tokenBudget: 1,
    reservedTokens: 0,
    budgetPriority: 400,
    trimDirection: 'trimBottom',
    insertionType: 'newline',
    maximumTrimType: 'sentence',
    insertionPosition: -1,
  },
  lastUpdatedAt: 0,
  displayName: '',
  id: '',
  keys: [],
  searchRange: 1000,
  enabled: true,
  forceActivation: false,
  keyRelative: false,
  nonStoryActivatable: false,
  category: '',
  loreBiasGroups: [
    {
      phrases: [],
      ensureSequenceFinish: false,
      generateOnce: true,
      bias: 0,
      enabled: true,
      whenInactive: false,
    },
  ],
};

const recursionAsCascading: EntryConversion = {
  code: 'recursion-as-cascading',
  covers: ['excludeRecursion'],
  message: m('The book’s recursion is written as cascading activation'),
  rewrite: ({ cascading, excludeRecursion }, { recursive }) =>
    recursive && cascading === undefined && !excludeRecursion ? { set: { cascading: true } } : undefined,
};

const decorators = decoratorsAsFields(['enabled', 'constant']);

const ENTRY = entryDialect({
  family: 'novelai',
  mappings: [
    entryField('content', 'text', text),
    entryField('title', 'displayName', text),
    entryField('fileId', 'id', identifier),
    entryField('keys', 'keys', list),
    entryField('enabled', 'enabled', flag),
    entryField('constant', 'forceActivation', flag),
    entryField('order', 'contextConfig.budgetPriority', number, { missing: 400 }),
    entryField('searchRange', 'searchRange', number),
    entryField('cascading', 'nonStoryActivatable', flag),
    entryField('folderRef', 'category', text),
  ],
  blank: BLANK,
  required: ['text', 'keys'],
  bookkeeping: [['lastUpdatedAt']],
  conversions: [
    ...USUAL_CONVERSIONS,
    decorators.conversion,
    decoratorsRemoved,
    noChanceAsOff,
    patternsInSlashes,
    recursionAsCascading,
  ],
  cautions: [
    decorators.caution,
    decoratorsAsText,
    agnaiWildcards,
    {
      code: 'novelai-flags',
      message: m('NovelAI accepts only the flags i, m, s and u on a pattern'),
      applies: ({ keys = [] }) => keys.some((key) => /[^imsu]/.test(slashPattern(key)?.flags ?? '')),
    },
  ],
});

export const novelAiLorebook: Layout = {
  id: 'novelai',
  format: 'novelai',
  app: 'NovelAI',
  ending: 'lorebook',
  goesInPng: true,
  facts: ({ book }) => ({ recursive: book.recursiveScanning }),
  matches: (file) =>
    hasAny(file, 'lorebookVersion') ||
    someRow(
      getAt(file, ['entries']),
      (row) => hasAny(row, 'text') && hasAny(row, 'keys') && !hasAny(row, 'content'),
    ),
  bookPath: [],
  rowsMember: 'entries',
  book: {
    ...plainBook('novelai', {
      lorebookVersion: 5,
      entries: [],
      settings: { orderByKeyLocations: false },
      categories: [],
    }),
    bookkeeping: [['lorebookVersion'], ['categories']],
  },
  entry: ENTRY,
  ids: UUID_IDS,
  newerVersion: ({ lorebookVersion }) =>
    Number(lorebookVersion) > NEWEST_VERSION ? String(Number(lorebookVersion)) : undefined,
  folders: {
    listedIn: 'categories',
    obeysOff: true,
    makeRef: uuidFrom,
    dialect: {
      family: 'novelai',
      fields: FOLDER_VALUES,
      mappings: [
        folderField('name', 'name', text),
        folderField('ref', 'id', text),
        folderField('off', 'enabled', negatedFlag),
      ],
      blank: {
        name: '',
        id: '',
        enabled: true,
        createSubcontext: false,
        subcontextSettings: BLANK,
        useCategoryDefaults: false,
        categoryDefaults: BLANK,
        categoryBiasGroups: BLANK.loreBiasGroups,
      },
    },
  },
};

export const novelAiScenario: Layout = {
  ...novelAiLorebook,
  id: 'novelai-scenario',
  ending: 'scenario',
  matches: (file) =>
    hasAny(file, 'scenarioVersion', 'storyContentVersion') ||
    hasAny(objectAt(file, ['lorebook']), 'lorebookVersion'),
  bookPath: ['lorebook'],
  alsoHolds: m('the scenario'),
};

export const novelAiStory: Layout = {
  ...novelAiLorebook,
  id: 'novelai-story',
  ending: 'story',
  matches: (file) => hasAny(file, 'storyContainerVersion'),
  bookPath: ['content', 'lorebook'],
  alsoHolds: m('the story'),
};
