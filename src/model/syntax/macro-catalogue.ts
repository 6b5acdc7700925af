export interface MacroInfo {
  /** What follows the name, where it takes anything, as in `:a,b`. */
  example?: string;
  help: string;
}

const TABLE: [name: string, help: string, example?: string][] = [
  ['char', 'The character’s name.'],
  ['user', 'The user’s name.'],
  ['name', 'Another spelling of {{char}}.'],
  ['description', 'The character’s description.'],
  ['personality', 'The character’s personality.'],
  ['scenario', 'The character’s scenario.'],
  ['persona', 'The description of the user’s persona.'],
  ['random', 'One of the choices, drawn afresh each time.', ':a,b'],
  ['pick', 'One of the choices, the same each time.', ':a,b'],
  ['roll', 'A roll of a die with this many sides.', ':d6'],
  ['reverse', 'The text, backwards.', ':text'],
  ['//', 'A note for you. It is left out of the prompt, and wakes no entry.', ' note'],
  ['comment', 'A note for readers of the card. It is left out of the prompt, and wakes no entry.', ': note'],
  ['hidden_key', 'Left out of the prompt, yet its text wakes other entries.', ':text'],
  ['newline', 'A line break.'],
  ['trim', 'Removes the line breaks on each side of it.'],
  ['noop', 'Nothing.'],
  ['time', 'The time of day.'],
  ['getvar', 'The value of one of the chat’s variables.', '::name'],
  ['setvar', 'Sets one of the chat’s variables, and adds nothing to the prompt.', '::name::value'],
  ['outlet', 'The active entries whose position is the outlet of this name.', '::name'],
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
    ? { help: `An older spelling of {{${name === '<user>' ? 'user' : 'char'}}}.` }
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
