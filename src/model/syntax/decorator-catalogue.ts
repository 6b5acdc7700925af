import { listed } from '../wording';

export type DecoratorValue =
  | { kind: 'none' }
  | { kind: 'number'; min?: number }
  /** `hint` is what to write there, as a noun. */
  | { kind: 'text'; hint: string }
  /** A choice that ends in `_` is a prefix, with a name to follow. */
  | { kind: 'choice'; choices: readonly string[] };

export interface DecoratorInfo {
  value: DecoratorValue;
  help: string;
  /** How an app departs from `help`. */
  quirk?: string;
}

const NONE: DecoratorValue = { kind: 'none' };
const NUMBER: DecoratorValue = { kind: 'number' };
const KEYS: DecoratorValue = { kind: 'text', hint: 'keys, separated by commas' };
const text = (hint: string): DecoratorValue => ({ kind: 'text', hint });
const choice = (...choices: string[]): DecoratorValue => ({ kind: 'choice', choices });

const COUNTS_ALL = 'RisuAI counts every message, and the greeting.';
const NOT_FOR_CHATS = 'It is for prompts that are not chats.';

const TABLE: [name: string, DecoratorValue, help: string, quirk?: string][] = [
  ['activate', NONE, 'Activates the entry, whatever its keys say.'],
  ['dont_activate', NONE, 'Keeps the entry from activating.'],
  ['keep_activate_after_match', NONE, 'Once it has been active, it stays active.'],
  ['dont_activate_after_match', NONE, 'Once it has been active, it never activates again.'],
  ['activate_only_after', NUMBER, 'Needs at least this many replies in the chat.', COUNTS_ALL],
  [
    'activate_only_every',
    { kind: 'number', min: 1 },
    'Needs the count of replies to be a multiple of this.',
    COUNTS_ALL,
  ],
  ['is_greeting', NUMBER, 'Needs this greeting: 0 is the first message, 1 the first alternate.'],
  ['is_user_icon', text('an icon’s name'), 'Needs the user to have the icon of this name.'],
  ['probability', NUMBER, 'Activates only this percent of the times.'],
  ['scan_depth', { kind: 'number', min: 0 }, 'How many of the newest messages are searched.'],
  ['additional_keys', KEYS, 'One of these keys must appear as well.'],
  ['exclude_keys', KEYS, 'None of these keys may appear.'],
  ['exclude_keys_all', KEYS, 'Stops the entry if all of these keys are in every scanned text.'],
  ['match_full_word', NONE, 'A key needs a space, or nothing, on each side.'],
  ['match_partial_word', NONE, 'A key may be part of a longer word.'],
  ['recursive', NONE, 'Its text may wake other entries, whatever the setting.'],
  ['unrecursive', NONE, 'Its text wakes no other entries.'],
  ['no_recursive_search', NONE, 'Other entries do not wake it.'],
  ['priority', NUMBER, 'Higher survives the budget.'],
  ['ignore_on_max_context', NONE, 'It is the first to go when room runs out.'],
  [
    'position',
    choice('before_desc', 'after_desc', 'personality', 'scenario', 'pt_'),
    'Puts the text beside that part of the character.',
    'Only RisuAI has pt_name, a named place in its prompt template.',
  ],
  [
    'depth',
    NUMBER,
    'Puts the text into the chat, with this many messages after it.',
    'RisuAI counts from the start of the chat instead, unless it is 0.',
  ],
  [
    'reverse_depth',
    NUMBER,
    'Puts the text into the chat, with this many messages before it.',
    'RisuAI counts from the end of the chat instead.',
  ],
  ['end', NONE, 'Puts the text at the very end, as @@depth 0 does.'],
  ['role', choice('system', 'user', 'assistant'), 'Whose message the text is.'],
  ['inject_lore', text('an entry’s title'), 'Adds the text to the active entry of this title.'],
  ['inject_at', text('a template item'), 'Adds the text to this item of the prompt template.'],
  ['inject_prepend', NONE, 'The injected text goes first instead of last.'],
  ['inject_replace', text('the text to replace'), 'The injected text takes the place of this.'],
  [
    'disable_ui_prompt',
    choice('system_prompt', 'post_history_instructions'),
    'Asks the app to leave out its own prompt of that name.',
  ],
  ['instruct_depth', NUMBER, `A depth in tokens. ${NOT_FOR_CHATS}`],
  ['reverse_instruct_depth', NUMBER, `A depth in tokens from the start. ${NOT_FOR_CHATS}`],
  ['instruct_scan_depth', NUMBER, `A scan depth in tokens. ${NOT_FOR_CHATS}`],
];

/** Every decorator of Character Card V3 and of RisuAI, by its name without the `@@`. Names are exact in case. */
export const DECORATORS: ReadonlyMap<string, DecoratorInfo> = new Map(
  TABLE.map(([name, value, help, quirk]) => [name, { value, help, quirk }]),
);

/** What belongs after the name, to follow "needs": "a whole number from 1". */
function valueHint(value: DecoratorValue): string {
  switch (value.kind) {
    case 'none':
      return 'nothing after its name';
    case 'number':
      return value.min === undefined ? 'a whole number' : `a whole number from ${value.min}`;
    case 'text':
      return value.hint;
    case 'choice':
      return listed(
        value.choices.map((option) => option.replace(/_$/, '_name')),
        'or',
      );
  }
}

function fits(value: DecoratorValue, written: string): boolean {
  switch (value.kind) {
    case 'none':
      return written === '';
    case 'number':
      return /^[-+]?\d+$/.test(written) && Number(written) >= (value.min ?? -Infinity);
    case 'text':
      return /[^\s,]/.test(written);
    case 'choice':
      return value.choices.some((option) =>
        option.endsWith('_') ? written.startsWith(option) && written !== option : written === option,
      );
  }
}

/** Why no app can use the decorator as it is written, as a sentence. */
export function decoratorFault({ name, value }: { name: string; value: string }): string | undefined {
  const known = DECORATORS.get(name);
  if (known) return fits(known.value, value) ? undefined : `@@${name} needs ${valueHint(known.value)}.`;
  if (name === '') return 'A decorator’s name belongs straight after the @@.';
  return DECORATORS.has(name.toLowerCase())
    ? `A decorator’s name is in small letters: @@${name.toLowerCase()}.`
    : `No app has a decorator called @@${name}.`;
}
