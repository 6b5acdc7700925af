import { anyOf, m, sentences, type Message, type Words } from '../words/message';

export type DecoratorValue =
  | { kind: 'none' }
  | { kind: 'number'; min?: number }
  /** `hint` is what to write there, as a noun. */
  | { kind: 'text'; hint: Words }
  /** A choice that ends in `_` is a prefix, with a name to follow. */
  | { kind: 'choice'; choices: readonly string[] };

export interface DecoratorInfo {
  value: DecoratorValue;
  help: Words;
  /** How an app departs from `help`. */
  quirk?: Words;
}

const NONE: DecoratorValue = { kind: 'none' };
const NUMBER: DecoratorValue = { kind: 'number' };
const KEYS: DecoratorValue = { kind: 'text', hint: m('keys, separated by commas') };
const text = (hint: Words): DecoratorValue => ({ kind: 'text', hint });
const choice = (...choices: string[]): DecoratorValue => ({ kind: 'choice', choices });

const COUNTS_ALL = m('RisuAI counts every message, and the greeting.');
const NOT_FOR_CHATS = m('It is for prompts that are not chats.');

const TABLE: [name: string, DecoratorValue, help: Words, quirk?: Words][] = [
  ['activate', NONE, m('Makes the entry fire, whatever its keys say.')],
  ['dont_activate', NONE, m('Keeps the entry from firing.')],
  ['keep_activate_after_match', NONE, m('Once it has fired, it stays active.')],
  ['dont_activate_after_match', NONE, m('Once it has fired, it never fires again.')],
  ['activate_only_after', NUMBER, m('Needs at least this many replies in the chat.'), COUNTS_ALL],
  [
    'activate_only_every',
    { kind: 'number', min: 1 },
    m('Needs the count of replies to be a multiple of this.'),
    COUNTS_ALL,
  ],
  ['is_greeting', NUMBER, m('Needs this greeting: 0 is the main greeting, 1 the first alternate.')],
  ['is_user_icon', text(m('an icon’s name')), m('Needs the user to have the icon of this name.')],
  ['probability', NUMBER, m('Its chance of firing, in percent.')],
  ['scan_depth', { kind: 'number', min: 0 }, m('How many of the newest messages are searched.')],
  ['additional_keys', KEYS, m('One of these keys must appear as well.')],
  ['exclude_keys', KEYS, m('None of these keys may appear.')],
  ['exclude_keys_all', KEYS, m('Stops the entry if all of these keys are in every scanned text.')],
  ['match_full_word', NONE, m('A key needs a space, or nothing, on each side.')],
  ['match_partial_word', NONE, m('A key may be part of a longer word.')],
  ['recursive', NONE, m('Its content may wake other entries, whatever the setting.')],
  ['unrecursive', NONE, m('Its content wakes no other entries.')],
  ['no_recursive_search', NONE, m('Other entries do not wake it.')],
  ['priority', NUMBER, m('Higher survives the budget.')],
  ['ignore_on_max_context', NONE, m('It is the first to go when room runs out.')],
  [
    'position',
    choice('before_desc', 'after_desc', 'personality', 'scenario', 'pt_'),
    m('Puts the text beside that part of the character.'),
    m('Only RisuAI has pt_name, a named place in its prompt template.'),
  ],
  [
    'depth',
    NUMBER,
    m('Puts the text into the chat, with this many messages after it.'),
    m('RisuAI counts from the start of the chat instead, unless it is 0.'),
  ],
  [
    'reverse_depth',
    NUMBER,
    m('Puts the text into the chat, with this many messages before it.'),
    m('RisuAI counts from the end of the chat instead.'),
  ],
  ['end', NONE, m('Puts the text at the very end, as @@depth 0 does.')],
  ['role', choice('system', 'user', 'assistant'), m('Whose message the text is.')],
  ['inject_lore', text(m('an entry’s title')), m('Adds the text to the active entry of this title.')],
  ['inject_at', text(m('a template item')), m('Adds the text to this item of the prompt template.')],
  ['inject_prepend', NONE, m('The injected text goes first instead of last.')],
  ['inject_replace', text(m('the text to replace')), m('The injected text takes the place of this.')],
  [
    'disable_ui_prompt',
    choice('system_prompt', 'post_history_instructions'),
    m('Asks the app to leave out its own prompt of that name.'),
  ],
  ['instruct_depth', NUMBER, sentences(m('A depth in tokens.'), NOT_FOR_CHATS)],
  ['reverse_instruct_depth', NUMBER, sentences(m('A depth in tokens from the start.'), NOT_FOR_CHATS)],
  ['instruct_scan_depth', NUMBER, sentences(m('A scan depth in tokens.'), NOT_FOR_CHATS)],
];

/** Every decorator of Character Card V3 and of RisuAI, by its name without the `@@`. Names are exact in case. */
export const DECORATORS: ReadonlyMap<string, DecoratorInfo> = new Map(
  TABLE.map(([name, value, help, quirk]) => [name, { value, help, quirk }]),
);

/** Says what belongs after the name. */
function valueNeeded(name: string, value: DecoratorValue): Message {
  switch (value.kind) {
    case 'none':
      return m('@@{name} needs nothing after its name.', { name });
    case 'number':
      return value.min === undefined
        ? m('@@{name} needs a whole number.', { name })
        : m('@@{name} needs a whole number from {min, number}.', { name, min: value.min });
    case 'text':
      return m('@@{name} needs {value}.', { name, value: value.hint });
    case 'choice':
      return m('@@{name} needs {value}.', {
        name,
        value: anyOf(value.choices.map((option) => option.replace(/_$/, '_name'))),
      });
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
export function decoratorFault({ name, value }: { name: string; value: string }): Message | undefined {
  const known = DECORATORS.get(name);
  if (known) return fits(known.value, value) ? undefined : valueNeeded(name, known.value);
  if (name === '') return m('A decorator’s name belongs straight after the @@.');
  return DECORATORS.has(name.toLowerCase())
    ? m('A decorator’s name is in small letters: @@{name}.', { name: name.toLowerCase() })
    : m('No app has a decorator called @@{name}.', { name });
}
