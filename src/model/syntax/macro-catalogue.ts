import { m, type Message } from '../words/message';

export interface MacroInfo {
  /** What follows the name, where it takes anything, as in `:a,b`. */
  example?: string;
  help: Message;
}

const TABLE: [name: string, help: Message, example?: string][] = [
  ['char', m('The character’s name.')],
  ['user', m('The user’s name.')],
  ['name', m('Another spelling of {macro}.', { macro: '{{char}}' })],
  ['description', m('The character’s description.')],
  ['personality', m('The character’s personality.')],
  ['scenario', m('The character’s scenario.')],
  ['persona', m('The description of the user’s persona.')],
  ['random', m('One of the choices, drawn afresh each time.'), ':a,b'],
  ['pick', m('One of the choices, the same each time.'), ':a,b'],
  ['roll', m('A roll of a die with this many sides.'), ':d6'],
  ['reverse', m('The text, backwards.'), ':text'],
  ['//', m('A note for you. It is left out of the prompt, and wakes no entry.'), ' note'],
  [
    'comment',
    m('A note for readers of the card. It is left out of the prompt, and wakes no entry.'),
    ': note',
  ],
  ['hidden_key', m('Left out of the prompt, yet its text wakes other entries.'), ':text'],
  ['newline', m('A line break.')],
  ['trim', m('Removes the line breaks on each side of it.')],
  ['noop', m('Nothing.')],
  ['time', m('The time of day.')],
  ['getvar', m('The value of one of the chat’s variables.'), '::name'],
  ['setvar', m('Sets one of the chat’s variables, and adds nothing to the prompt.'), '::name::value'],
  ['outlet', m('The active entries whose position is the outlet of this name.'), '::name'],
];

/** By name, in small letters: apps take a macro's name in any case. */
export const MACROS: ReadonlyMap<string, MacroInfo> = new Map(
  TABLE.map(([name, help, example]) => [name, { help, example }]),
);

/** The name in a macro that is written whole: `roll` for `{{Roll:d6}}`. The older `<user>` keeps its brackets. */
export function macroName(written: string): string {
  const lower = written.toLowerCase();
  return lower.startsWith('<') ? lower : (/^\{\{\s*(\/\/|\w*)/.exec(lower)?.[1] ?? '');
}

/** What is known of a macro that is written whole. */
export function macroInfo(written: string): MacroInfo | undefined {
  const name = macroName(written);
  return name.startsWith('<')
    ? { help: m('An older spelling of {macro}.', { macro: name === '<user>' ? '{{user}}' : '{{char}}' }) }
    : MACROS.get(name);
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
