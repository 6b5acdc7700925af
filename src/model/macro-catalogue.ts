import type { AppId } from './chat';

export interface MacroInfo {
  /** What follows the name, where it takes anything, as in `:a,b`. */
  example?: string;
  help: string;
  /** The apps that are known to fill it in. */
  apps: readonly AppId[];
}

/** These have many more macros than are listed here. The other apps leave any that is not listed for them as it is. */
export const APPS_WITH_MORE_MACROS: readonly AppId[] = ['sillytavern', 'risuai'];

const NAMES: readonly AppId[] = ['sillytavern', 'risuai', 'agnai', 'card'];
const STANDARD: readonly AppId[] = ['sillytavern', 'card'];
const SILLYTAVERN: readonly AppId[] = ['sillytavern'];

const TABLE: [name: string, apps: readonly AppId[], help: string, example?: string][] = [
  ['char', NAMES, 'The character’s name.'],
  ['user', NAMES, 'The user’s name.'],
  ['name', ['agnai'], 'Another spelling of {{char}}.'],
  ['description', SILLYTAVERN, 'The character’s description.'],
  ['personality', SILLYTAVERN, 'The character’s personality.'],
  ['scenario', SILLYTAVERN, 'The character’s scenario.'],
  ['persona', SILLYTAVERN, 'The description of the user’s persona.'],
  ['random', STANDARD, 'One of the choices, drawn afresh each time.', ':a,b'],
  ['pick', STANDARD, 'One of the choices, the same each time.', ':a,b'],
  ['roll', STANDARD, 'A roll of a die with this many sides.', ':d6'],
  ['reverse', ['card'], 'The text, backwards.', ':text'],
  ['//', STANDARD, 'A note for you. It is left out of the prompt, and wakes no entry.', ' note'],
  [
    'comment',
    ['card'],
    'A note for readers of the card. It is left out of the prompt, and wakes no entry.',
    ': note',
  ],
  ['hidden_key', ['card'], 'Left out of the prompt, yet its text wakes other entries.', ':text'],
  ['newline', SILLYTAVERN, 'A line break.'],
  ['trim', SILLYTAVERN, 'Removes the line breaks on each side of it.'],
  ['noop', SILLYTAVERN, 'Nothing.'],
  ['time', SILLYTAVERN, 'The time of day.'],
  ['getvar', SILLYTAVERN, 'The value of one of the chat’s variables.', '::name'],
  [
    'setvar',
    SILLYTAVERN,
    'Sets one of the chat’s variables, and adds nothing to the prompt.',
    '::name::value',
  ],
  ['outlet', SILLYTAVERN, 'The active entries whose position is the outlet of this name.', '::name'],
];

/** By name, in small letters: apps take a macro's name in any case. */
export const MACROS: ReadonlyMap<string, MacroInfo> = new Map(
  TABLE.map(([name, apps, help, example]) => [name, { apps, help, example }]),
);

const ANGLE_APPS: readonly AppId[] = ['sillytavern', 'risuai', 'card'];

/** What is known of a macro, written whole: `{{roll:d6}}`, or the older `<user>`. */
export function macroInfo(written: string): MacroInfo | undefined {
  const lower = written.toLowerCase();
  if (lower.startsWith('<'))
    return { apps: ANGLE_APPS, help: `An older spelling of {{${lower === '<user>' ? 'user' : 'char'}}}.` };
  return MACROS.get(/^\{\{\s*(\/\/|\w*)/.exec(lower)?.[1] ?? '');
}

/** Where the macros are, each before any that holds it. */
export function macroSpans(text: string): { from: number; to: number }[] {
  const spans: { from: number; to: number }[] = [];
  const open: number[] = [];
  // Of three opening braces, the last two open the macro.
  for (const { 0: sign, index } of text.matchAll(/\{\{(?!\{)|\}\}|<(?:user|char|bot)>/gi)) {
    if (sign === '{{') open.push(index);
    else {
      const from = sign === '}}' ? open.pop() : index;
      if (from !== undefined) spans.push({ from, to: index + sign.length });
    }
  }
  return spans;
}
