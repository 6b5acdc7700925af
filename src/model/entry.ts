import * as z from 'zod/mini';
import type { Id } from './ids';
import { sourceSchema } from './source';
import { m, type Words } from './words/message';

/** How a list of keys combines. */
export const LOGICS = ['any', 'all', 'not_any', 'not_all'] as const;
export type Logic = (typeof LOGICS)[number];

/** The secondary-key logics in the order of SillyTavern's numbers. */
export const LOGICS_BY_NUMBER: readonly Logic[] = ['any', 'not_all', 'not_any', 'all'];

export const POSITIONS = [
  'before_char',
  'after_char',
  'before_examples',
  'after_examples',
  'note_top',
  'note_bottom',
  'depth',
  'outlet',
] as const;
export type Position = (typeof POSITIONS)[number];

/** The positions in the order of SillyTavern's numbers, which cards, Chub and tables use too. */
export const POSITIONS_BY_NUMBER: readonly Position[] = [
  'before_char',
  'after_char',
  'note_top',
  'note_bottom',
  'depth',
  'before_examples',
  'after_examples',
  'outlet',
];

/** In the order of SillyTavern's numbers. */
export const PROMPT_ROLES = ['system', 'user', 'assistant'] as const;
export type PromptRole = (typeof PROMPT_ROLES)[number];

const flag = z.optional(z.boolean());
const amount = z.optional(z.number());
const text = z.optional(z.string());
const list = z.optional(z.array(z.string()));

/**
 * The one entry that every format is read into. An optional field that is absent is unset, which is neither false
 * nor 0. `entry-fields.ts` says what each field means, and how it acts while unset.
 */
export const entrySchema = z.object({
  id: z.string(),
  bookId: z.string(),
  /** May name a folder that does not exist; the entry then shows at the top level. */
  folderId: text,
  /** Sorts entries and folders into the order of the file. Any number will do. */
  place: z.number(),
  source: z.optional(sourceSchema),

  title: z.string(),
  content: z.string(),
  enabled: z.boolean(),
  constant: flag,

  keys: z.array(z.string()),
  matchMode: z.optional(z.enum(LOGICS)),
  secondaryKeys: z.array(z.string()),
  selective: flag,
  selectiveLogic: z.optional(z.enum(LOGICS)),

  useRegex: flag,
  /** The language of the entry's patterns; JavaScript while unset. Only an adapter can know it. */
  patternDialect: z.optional(z.enum(['javascript', 'python'])),
  caseSensitive: flag,
  matchWholeWords: flag,
  scanDepth: amount,
  vectorized: flag,
  matchPersonaDescription: flag,
  matchCharacterDescription: flag,
  matchCharacterPersonality: flag,
  matchCharacterDepthPrompt: flag,
  matchScenario: flag,
  matchCreatorNotes: flag,

  position: z.optional(z.enum(POSITIONS)),
  depth: amount,
  role: z.optional(z.enum(PROMPT_ROLES)),
  outletName: text,
  order: amount,
  priority: amount,
  ignoreBudget: flag,

  probability: amount,
  useProbability: flag,
  sticky: amount,
  cooldown: amount,
  delay: amount,
  triggers: list,
  characterNames: list,
  characterTags: list,
  excludeCharacters: flag,

  excludeRecursion: flag,
  preventRecursion: flag,
  delayUntilRecursion: amount,
  group: text,
  groupWeight: amount,
  groupOverride: flag,
  useGroupScoring: flag,

  name: text,
  note: text,
  kind: text,
  tags: list,
  mode: text,
  fileId: z.optional(z.union([z.string(), z.number()])),
  displayIndex: amount,
  addMemo: flag,
  automationId: text,

  tier: text,
  unreliable: flag,
  syncOnEnter: flag,
  visibleTo: list,
  connectedTo: list,
  /** Ids of ours, so that a link follows its entry. */
  links: list,
  regexExecutable: flag,
  recursionLevel: amount,
  recursionLimit: amount,
  vectorActivation: text,
  promptSlot: text,

  searchRange: amount,
  cascading: flag,
});
export type Entry = z.infer<typeof entrySchema>;

export function newEntry(fields: Partial<Entry> & { id: Id; bookId: Id; place: number }): Entry {
  return { title: '', content: '', enabled: true, keys: [], secondaryKeys: [], ...fields };
}

/** What to call an entry. A stand-in for a missing title is only shown, never stored. */
export function entryTitle(entry: Pick<Entry, 'title' | 'name' | 'keys'>): Words {
  return [entry.title, entry.name, ...entry.keys].find((label) => label?.trim()) ?? m('Untitled entry');
}
