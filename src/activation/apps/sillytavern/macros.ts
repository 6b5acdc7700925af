import type { Context } from '../../app-rules';
import { expandAngleNames, expandMacros, mayHoldMacro } from '../../macros';

/** A card's or a persona's field as SillyTavern hands it on: trimmed, expanded, and without carriage returns. */
export function expandField(field: string | undefined, context: Context): string {
  return expand(field?.trim() ?? '', context, true).replaceAll('\r', '');
}

export function needsExpanding(text: string): boolean {
  return mayHoldMacro(text) || /\\[{}]|<group>/i.test(text);
}

/** Within a field, the macros that stand for fields are empty. */
export function expand(text: string, context: Context, withinField = false): string {
  if (!needsExpanding(text)) return text;
  const { character, persona } = context;
  const field = (value: string | undefined): string => (withinField ? '' : expandField(value, context));
  const braced = expandAngleNames(text, '{{user}}', '{{char}}').replace(
    /<(?:charifnot)?group>/gi,
    '{{char}}',
  );
  const expanded = expandMacros(braced, (macro) => {
    const name = macro.trim().toLowerCase();
    switch (name) {
      case 'user':
        return persona.name;
      case 'char':
      case 'group':
      case 'charifnotgroup':
        return character.name;
      case 'description':
      case 'personality':
      case 'scenario':
        return field(character[name]);
      case 'persona':
        return field(persona.description);
      case 'newline':
        return '\n';
      case 'space':
        return ' ';
      case 'noop':
        return '';
      case 'trim':
        return '{{trim}}';
      default:
        // `{{//}}` and `{{///}}` enclose a longer comment, which is among the macros that we do not run.
        return /^(?:\/\/(?!\/?$)|comment[\s:])/.test(name) ? '' : undefined;
    }
  });
  return withoutTrims(expanded.replace(/\\([{}])/g, '$1'));
}

function withoutTrims(text: string): string {
  if (!/\{\{trim\}\}/i.test(text)) return text;
  return text.replace(/(?:(?<!\n)(?:\r?\n)+)?\{\{trim\}\}(?:\r?\n)*/gi, '');
}
