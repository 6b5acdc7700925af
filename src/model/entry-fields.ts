import type { Entry, Logic, Position, PromptRole } from './entry';
import { COUNT, type NumberRules } from './syntax/typed-number';
import { m, type Words } from './words/message';

/** The fields that an author edits. The rest of an entry says where it is and where it came from. */
export type EntryField = Exclude<
  keyof Entry,
  'id' | 'bookId' | 'folderId' | 'place' | 'source' | 'patternDialect'
>;

export type FieldSection =
  | 'main'
  | 'placement'
  | 'matching'
  | 'timing'
  | 'recursion'
  | 'labels'
  | 'other-apps';

export interface FieldInfo extends NumberRules {
  label: Words;
  /** One or two sentences in an author's words, with the app's own term where it differs. */
  help: Words;
  section: FieldSection;
  /** `links` is a list of entry ids; `id` is text or a number. */
  kind: 'text' | 'flag' | 'number' | 'choice' | 'list' | 'links' | 'id';
  /** Stored value to label. For a list, the usual values. */
  choices?: Record<string, Words>;
  /** How the field acts while unset. Absent where that is up to the app, or where there is nothing to assume. */
  assumed?: string | number | boolean;
  /** What to show while unset, where nothing is assumed. */
  unsetLabel?: Words;
}

export const LOGIC_LABELS: Record<Logic, Words> = {
  any: m('any'),
  all: m('all'),
  not_any: m('none'),
  not_all: m('not all'),
};

export const POSITION_LABELS: Record<Position, Words> = {
  before_char: m('Before character'),
  after_char: m('After character'),
  before_examples: m('Before examples'),
  after_examples: m('After examples'),
  note_top: m('Top of note'),
  note_bottom: m('Bottom of note'),
  depth: m('In the chat'),
  outlet: m('Outlet'),
};

export const PROMPT_ROLE_LABELS: Record<PromptRole, Words> = {
  system: m('System'),
  user: m('User'),
  assistant: m('Assistant'),
};

export const TRIGGER_LABELS = {
  normal: m('Normal'),
  continue: m('Continue'),
  impersonate: m('Impersonate'),
  swipe: m('Swipe'),
  regenerate: m('Regenerate'),
  quiet: m('Quiet'),
};

type Described = Omit<FieldInfo, 'section'>;
type Details = Partial<Described>;

const describe =
  (kind: FieldInfo['kind'], usual: Details = {}) =>
  (label: Words, help: Words, details: Details = {}): Described => ({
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
const override = describe('flag', { unsetLabel: m('App’s setting') });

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
      m('Title'),
      m('For you only: it never reaches the prompt. SillyTavern calls it the memo, cards the comment.'),
    ),
    content: text(m('Content'), m('The text that goes into the prompt.')),
    enabled: flag(m('On'), m('An entry that is off never activates.'), { assumed: true }),
    constant: flag(
      m('Always active'),
      m('An entry that is always active needs no key. Apps call this constant.'),
    ),
    keys: list(m('Keys'), m('Words that activate the entry. Write a pattern as /pattern/flags.')),
    matchMode: choice(
      m('Keys needed'),
      m('How the keys combine. Only DiceFrame has anything but “any” (match mode).'),
      { choices: LOGIC_LABELS, assumed: 'any' },
    ),
    secondaryKeys: list(m('Secondary keys'), m('A further condition, looked at once the keys are found.')),
    selective: flag(
      m('Use secondary keys'),
      m('While off, the secondary keys are kept but ignored. Apps call this selective.'),
    ),
    selectiveLogic: choice(
      m('Secondary keys needed'),
      m('SillyTavern’s AND ANY, AND ALL, NOT ANY and NOT ALL.'),
      {
        choices: LOGIC_LABELS,
        assumed: 'any',
      },
    ),
  }),
  ...section('placement', {
    position: choice(m('Position'), m('Where in the prompt the content goes.'), {
      choices: POSITION_LABELS,
      assumed: 'before_char',
    }),
    depth: count(m('Depth'), m('In the chat: how many messages come after it.'), { assumed: 4 }),
    role: choice(m('Role'), m('In the chat: whose message it is.'), {
      choices: PROMPT_ROLE_LABELS,
      assumed: 'system',
    }),
    outletName: text(
      m('Outlet name'),
      m('The content appears where the prompt has {macro}.', { macro: '{{outlet::name}}' }),
    ),
    order: number(
      m('Order'),
      m(
        'Higher comes later in the prompt, and in most apps survives the budget. Cards call it insertion order.',
      ),
      { assumed: 100 },
    ),
    priority: number(
      m('Priority'),
      m('Higher survives the budget, in apps that keep it apart from the order.'),
      {
        unsetLabel: m('Same as order'),
      },
    ),
    ignoreBudget: flag(m('Ignore the budget'), m('Goes in even when the token budget is used up.')),
  }),
  ...section('matching', {
    scanDepth: number(
      m('Scan depth'),
      m('How many of the newest messages are searched for this entry’s keys.'),
      {
        ...COUNT,
        unsetLabel: m('App’s setting'),
      },
    ),
    caseSensitive: override(m('Match case'), m('Capital and small letters must be as in the key.')),
    matchWholeWords: override(m('Whole words'), m('The key “eel” then misses “eels” and “wheel”.')),
    useRegex: flag(
      m('Keys are patterns'),
      m('Every key is a regular expression, even without slashes. Cards call it use_regex.'),
    ),
    vectorized: flag(
      m('Match by meaning'),
      m('The app may also activate it by similarity (vectorized). The test cannot predict that.'),
    ),
    matchPersonaDescription: flag(
      m('Scan the persona'),
      m('Keys are also looked for in the user’s persona.'),
    ),
    matchCharacterDescription: flag(
      m('Scan the description'),
      m('Keys are also looked for in the character’s description.'),
    ),
    matchCharacterPersonality: flag(
      m('Scan the personality'),
      m('Keys are also looked for in the character’s personality.'),
    ),
    matchCharacterDepthPrompt: flag(
      m('Scan the character’s note'),
      m('Keys are also looked for in the character’s note (depth prompt).'),
    ),
    matchScenario: flag(m('Scan the scenario'), m('Keys are also looked for in the scenario.')),
    matchCreatorNotes: flag(
      m('Scan the creator’s notes'),
      m('Keys are also looked for in the creator’s notes.'),
    ),
  }),
  ...section('timing', {
    probability: number(
      m('Chance'),
      m('Percent of the times that it activates once its keys are found (probability).'),
      { assumed: 100, min: 0, max: 100, percent: true },
    ),
    useProbability: flag(m('Use the chance'), m('While off, the chance is kept but ignored.'), {
      assumed: true,
    }),
    sticky: count(m('Sticky'), m('Stays active for this many messages.')),
    cooldown: count(m('Cooldown'), m('Cannot activate again for this many messages.')),
    delay: count(m('Delay'), m('Cannot activate until the chat has this many messages.')),
    triggers: list(
      m('Only on'),
      m('The kinds of generation that may activate it (triggers). None means all.'),
      {
        choices: TRIGGER_LABELS,
      },
    ),
    characterNames: list(
      m('Only for characters'),
      m('SillyTavern’s character filter: avatar file names without their ending.'),
    ),
    characterTags: list(m('Only for tags'), m('SillyTavern’s character filter: its ids of tags.')),
    excludeCharacters: flag(
      m('Exclude those instead'),
      m('Turns the character filter round: active for all others.'),
    ),
  }),
  ...section('recursion', {
    excludeRecursion: flag(
      m('Not woken by other entries'),
      m('Only the chat can activate it (non-recursable).'),
    ),
    preventRecursion: flag(
      m('Wakes no other entries'),
      m('Its content is not searched for keys (prevent further recursion).'),
    ),
    delayUntilRecursion: count(
      m('Waits for recursion'),
      m('Only other entries can activate it, from this level on. 0 is off.'),
    ),
    group: text(
      m('Inclusion group'),
      m('Of the entries in one group, only one activates. Separate several groups with commas.'),
    ),
    groupWeight: number(m('Group weight'), m('Its share of the draw within its group.'), {
      assumed: 100,
      min: 0,
    }),
    groupOverride: flag(
      m('Wins its group'),
      m('Beats the other members without a draw (prioritize inclusion).'),
    ),
    useGroupScoring: override(
      m('Group scoring'),
      m('The members with the most keys found go into the draw.'),
    ),
  }),
  ...section('labels', {
    name: text(m('Second name'), m('A card’s name for the entry, where it differs from the title.')),
    note: text(m('Note'), m('For you only.')),
    kind: text(
      m('Kind'),
      m('Such as npc or location. DiceFrame and AI Dungeon call it the type, JanitorAI the category.'),
    ),
    tags: list(m('Tags'), m('For sorting your entries. No app matches on them.')),
    fileId: describe('id')(
      m('Id in the file'),
      m('The id or uid that apps know the entry by. One is given on export if needed.'),
    ),
    displayIndex: number(
      m('Place in SillyTavern’s list'),
      m('Its custom sort (display index). No effect on the prompt.'),
      { whole: true },
    ),
    addMemo: flag(m('Show the title in SillyTavern'), m('Its addMemo switch. No effect on the prompt.')),
    automationId: text(
      m('Automation id'),
      m('SillyTavern runs the Quick Reply with this id when the entry activates.'),
    ),
    mode: text(m('RisuAI mode'), m('RisuAI’s kind of row, such as normal or child.')),
  }),
  ...section('other-apps', {
    tier: choice(m('Tier'), m('DiceFrame puts core entries first and archived ones last.'), {
      choices: { core: m('Core'), background: m('Background'), archived: m('Archived') },
      assumed: 'background',
    }),
    unreliable: flag(m('Unreliable'), m('DiceFrame marks the entry as hearsay.')),
    syncOnEnter: flag(m('Sync on enter'), m('Stored by DiceFrame.')),
    visibleTo: list(
      m('Visible to'),
      m('DiceFrame’s players who may see it. None means the game master only; * means everyone.'),
    ),
    connectedTo: list(m('Connected to'), m('Lines on DiceFrame’s map. No effect on matching.')),
    links: describe('links')(m('Links'), m('Entries that DiceFrame activates along with this one.')),
    regexExecutable: flag(
      m('Python may run its patterns'),
      m('While off, DiceFrame matches none of this entry’s patterns.'),
      { assumed: true },
    ),
    recursionLevel: count(
      m('First recursion pass'),
      m('DiceFrame does not wake it by recursion before this pass.'),
    ),
    recursionLimit: count(
      m('Last recursion pass'),
      m('DiceFrame does not wake it after this pass (its scan depth). 0 is no limit.'),
    ),
    vectorActivation: choice(
      m('Vector activation'),
      m('Whether DiceFrame finds it by keys, by meaning, or both.'),
      {
        choices: { off: m('Keys only'), hybrid: m('Keys and meaning'), vector_only: m('Meaning only') },
        unsetLabel: m('App’s setting'),
      },
    ),
    promptSlot: text(m('Prompt slot'), m('A tag in DiceFrame’s prompt. It moves nothing.')),
    searchRange: count(m('Search range'), m('How many of the story’s last characters NovelAI searches.'), {
      assumed: 1000,
    }),
    cascading: flag(m('Cascading'), m('NovelAI also looks for its keys in other active entries.')),
  }),
};

export const ENTRY_FIELD_NAMES = Object.keys(ENTRY_FIELDS) as EntryField[];

/** The value that a field acts as: its own, or the one assumed while it is unset. */
export function effectiveValue<F extends EntryField>(entry: Entry, field: F): Entry[F] {
  return entry[field] ?? (ENTRY_FIELDS[field].assumed as Entry[F]);
}
