import type { Entry, Logic, Position, PromptRole } from './entry';
import { COUNT, type NumberRules } from './syntax/typed-number';

/** The fields that an author edits. The rest of an entry says where it is and where it came from. */
export type EntryField = Exclude<
  keyof Entry,
  'id' | 'bookId' | 'folderId' | 'place' | 'source' | 'patternDialect'
>;

export type FieldSection =
  'main' | 'placement' | 'matching' | 'timing' | 'recursion' | 'labels' | 'other-apps';

export interface FieldInfo extends NumberRules {
  label: string;
  /** One or two sentences in an author's words, with the app's own term where it differs. */
  help: string;
  section: FieldSection;
  /** `links` is a list of entry ids; `id` is text or a number. */
  kind: 'text' | 'flag' | 'number' | 'choice' | 'list' | 'links' | 'id';
  /** Stored value to label. For a list, the usual values. */
  choices?: Record<string, string>;
  /** How the field acts while unset. Absent where that is up to the app, or where there is nothing to assume. */
  assumed?: string | number | boolean;
  /** What to show while unset, where nothing is assumed. */
  unsetLabel?: string;
}

export const LOGIC_LABELS: Record<Logic, string> = {
  any: 'any',
  all: 'all',
  not_any: 'none',
  not_all: 'not all',
};

export const POSITION_LABELS: Record<Position, string> = {
  before_char: 'Before character',
  after_char: 'After character',
  before_examples: 'Before examples',
  after_examples: 'After examples',
  note_top: 'Top of note',
  note_bottom: 'Bottom of note',
  depth: 'In the chat',
  outlet: 'Outlet',
};

const ROLE_LABELS: Record<PromptRole, string> = { system: 'System', user: 'User', assistant: 'Assistant' };

export const TRIGGER_LABELS = {
  normal: 'Normal',
  continue: 'Continue',
  impersonate: 'Impersonate',
  swipe: 'Swipe',
  regenerate: 'Regenerate',
  quiet: 'Quiet',
};

type Described = Omit<FieldInfo, 'section'>;
type Details = Partial<Described>;

const describe =
  (kind: FieldInfo['kind'], usual: Details = {}) =>
  (label: string, help: string, details: Details = {}): Described => ({
    kind,
    label,
    help,
    ...usual,
    ...details,
  });

const text = describe('text');
const list = describe('list');
const choice = describe('choice');
const number = describe('number');
const count = describe('number', { ...COUNT, assumed: 0 });
const flag = describe('flag', { assumed: false });
const override = describe('flag', { unsetLabel: 'App’s setting' });

function section<F extends EntryField>(
  name: FieldSection,
  fields: Record<F, Described>,
): Record<F, FieldInfo> {
  const placed = Object.entries<Described>(fields).map(([field, info]) => [
    field,
    { ...info, section: name },
  ]);
  return Object.fromEntries(placed) as Record<F, FieldInfo>;
}

/** Every editable field, described once for the editor, the table, bulk edits and export reports. */
export const ENTRY_FIELDS: Record<EntryField, FieldInfo> = {
  ...section('main', {
    title: text(
      'Title',
      'For you only: it never reaches the prompt. SillyTavern calls it the memo, cards the comment.',
    ),
    content: text('Content', 'The text that goes into the prompt.'),
    enabled: flag('On', 'An entry that is off never activates.', { assumed: true }),
    constant: flag('Always active', 'An entry that is always active needs no key. Apps call this constant.'),
    keys: list('Keys', 'Words that activate the entry. Write a pattern as /pattern/flags.'),
    matchMode: choice(
      'Keys needed',
      'How the keys combine. Only DiceFrame has anything but “any” (match mode).',
      { choices: LOGIC_LABELS, assumed: 'any' },
    ),
    secondaryKeys: list('Secondary keys', 'A further condition, looked at once the keys are found.'),
    selective: flag(
      'Use secondary keys',
      'While off, the secondary keys are kept but ignored. Apps call this selective.',
    ),
    selectiveLogic: choice('Secondary keys needed', 'SillyTavern’s AND ANY, AND ALL, NOT ANY and NOT ALL.', {
      choices: LOGIC_LABELS,
      assumed: 'any',
    }),
  }),
  ...section('placement', {
    position: choice('Position', 'Where in the prompt the content goes.', {
      choices: POSITION_LABELS,
      assumed: 'before_char',
    }),
    depth: count('Depth', 'In the chat: how many messages come after it.', { assumed: 4 }),
    role: choice('Role', 'In the chat: whose message it is.', { choices: ROLE_LABELS, assumed: 'system' }),
    outletName: text('Outlet name', 'The content appears where the prompt has {{outlet::name}}.'),
    order: number(
      'Order',
      'Higher comes later in the prompt, and in most apps survives the budget. Cards call it insertion order.',
      { assumed: 100 },
    ),
    priority: number('Priority', 'Higher survives the budget, in apps that keep it apart from the order.', {
      unsetLabel: 'Same as order',
    }),
    ignoreBudget: flag('Ignore the budget', 'Goes in even when the token budget is used up.'),
  }),
  ...section('matching', {
    scanDepth: number('Scan depth', 'How many of the newest messages are searched for this entry’s keys.', {
      ...COUNT,
      unsetLabel: 'App’s setting',
    }),
    caseSensitive: override('Match case', 'Capital and small letters must be as in the key.'),
    matchWholeWords: override('Whole words', 'The key “eel” then misses “eels” and “wheel”.'),
    useRegex: flag(
      'Keys are patterns',
      'Every key is a regular expression, even without slashes. Cards call it use_regex.',
    ),
    vectorized: flag(
      'Match by meaning',
      'The app may also activate it by similarity (vectorized). The test cannot predict that.',
    ),
    matchPersonaDescription: flag('Scan the persona', 'Keys are also looked for in the user’s persona.'),
    matchCharacterDescription: flag(
      'Scan the description',
      'Keys are also looked for in the character’s description.',
    ),
    matchCharacterPersonality: flag(
      'Scan the personality',
      'Keys are also looked for in the character’s personality.',
    ),
    matchCharacterDepthPrompt: flag(
      'Scan the character’s note',
      'Keys are also looked for in the character’s note (depth prompt).',
    ),
    matchScenario: flag('Scan the scenario', 'Keys are also looked for in the scenario.'),
    matchCreatorNotes: flag('Scan the creator’s notes', 'Keys are also looked for in the creator’s notes.'),
  }),
  ...section('timing', {
    probability: number(
      'Chance',
      'Percent of the times that it activates once its keys are found (probability).',
      { assumed: 100, min: 0, max: 100, percent: true },
    ),
    useProbability: flag('Use the chance', 'While off, the chance is kept but ignored.', { assumed: true }),
    sticky: count('Sticky', 'Stays active for this many messages.'),
    cooldown: count('Cooldown', 'Cannot activate again for this many messages.'),
    delay: count('Delay', 'Cannot activate until the chat has this many messages.'),
    triggers: list('Only on', 'The kinds of generation that may activate it (triggers). None means all.', {
      choices: TRIGGER_LABELS,
    }),
    characterNames: list(
      'Only for characters',
      'SillyTavern’s character filter: avatar file names without their ending.',
    ),
    characterTags: list('Only for tags', 'SillyTavern’s character filter: its ids of tags.'),
    excludeCharacters: flag(
      'Exclude those instead',
      'Turns the character filter round: active for all others.',
    ),
  }),
  ...section('recursion', {
    excludeRecursion: flag('Not woken by other entries', 'Only the chat can activate it (non-recursable).'),
    preventRecursion: flag(
      'Wakes no other entries',
      'Its content is not searched for keys (prevent further recursion).',
    ),
    delayUntilRecursion: count(
      'Waits for recursion',
      'Only other entries can activate it, from this level on. 0 is off.',
    ),
    group: text(
      'Inclusion group',
      'Of the entries in one group, only one activates. Separate several groups with commas.',
    ),
    groupWeight: number('Group weight', 'Its share of the draw within its group.', { assumed: 100, min: 0 }),
    groupOverride: flag('Wins its group', 'Beats the other members without a draw (prioritize inclusion).'),
    useGroupScoring: override('Group scoring', 'The members with the most keys found go into the draw.'),
  }),
  ...section('labels', {
    name: text('Second name', 'A card’s name for the entry, where it differs from the title.'),
    note: text('Note', 'For you only.'),
    kind: text(
      'Kind',
      'Such as npc or location. DiceFrame and AI Dungeon call it the type, JanitorAI the category.',
    ),
    tags: list('Tags', 'For sorting your entries. No app matches on them.'),
    fileId: describe('id')(
      'Id in the file',
      'The id or uid that apps know the entry by. One is given on export if needed.',
    ),
    displayIndex: number(
      'Place in SillyTavern’s list',
      'Its custom sort (display index). No effect on the prompt.',
      { whole: true },
    ),
    addMemo: flag('Show the title in SillyTavern', 'Its addMemo switch. No effect on the prompt.'),
    automationId: text(
      'Automation id',
      'SillyTavern runs the Quick Reply with this id when the entry activates.',
    ),
    mode: text('RisuAI mode', 'RisuAI’s kind of row, such as normal or child.'),
  }),
  ...section('other-apps', {
    tier: choice('Tier', 'DiceFrame puts core entries first and archived ones last.', {
      choices: { core: 'Core', background: 'Background', archived: 'Archived' },
      assumed: 'background',
    }),
    unreliable: flag('Unreliable', 'DiceFrame marks the entry as hearsay.'),
    syncOnEnter: flag('Sync on enter', 'Stored by DiceFrame.'),
    visibleTo: list(
      'Visible to',
      'DiceFrame’s players who may see it. None means the game master only; * means everyone.',
    ),
    connectedTo: list('Connected to', 'Lines on DiceFrame’s map. No effect on matching.'),
    links: describe('links')('Links', 'Entries that DiceFrame activates along with this one.'),
    regexExecutable: flag(
      'Python may run its patterns',
      'While off, DiceFrame matches none of this entry’s patterns.',
      { assumed: true },
    ),
    recursionLevel: count(
      'First recursion pass',
      'DiceFrame does not wake it by recursion before this pass.',
    ),
    recursionLimit: count(
      'Last recursion pass',
      'DiceFrame does not wake it after this pass (its scan depth). 0 is no limit.',
    ),
    vectorActivation: choice(
      'Vector activation',
      'Whether DiceFrame finds it by keys, by meaning, or both.',
      {
        choices: { off: 'Keys only', hybrid: 'Keys and meaning', vector_only: 'Meaning only' },
        unsetLabel: 'App’s setting',
      },
    ),
    promptSlot: text('Prompt slot', 'A tag in DiceFrame’s prompt. It moves nothing.'),
    searchRange: count('Search range', 'How many of the story’s last characters NovelAI searches.', {
      assumed: 1000,
    }),
    cascading: flag('Cascading', 'NovelAI also looks for its keys in other active entries.'),
  }),
};

export const ENTRY_FIELD_NAMES = Object.keys(ENTRY_FIELDS) as EntryField[];

/** The value that a field acts as: its own, or the one assumed while it is unset. */
export function effectiveValue<F extends EntryField>(entry: Entry, field: F): Entry[F] {
  return entry[field] ?? (ENTRY_FIELDS[field].assumed as Entry[F]);
}
