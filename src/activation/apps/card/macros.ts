import type { Context } from '../../app-rules';
import { expandAngleNames, expandMacros, mayHoldMacro } from '../../macros';
import { rollsForTurn, type Roll } from '../../rolls';

interface Options {
  /** The turn's rolls. Without them, and always for `pick`, a text draws the same on every turn. */
  roll?: Roll;
  /** The text is to be scanned for recursion, so hidden keys show. */
  showsHiddenKeys?: boolean;
}

export function expand(text: string, context: Context, { roll, showsHiddenKeys }: Options = {}): string {
  if (!mayHoldMacro(text)) return text;
  const { character, persona } = context;
  const steady = rollsForTurn(context.rolls, 0);
  let draws = 0;
  const draw = (count: number, from = roll ?? steady): number =>
    Math.floor(from(`${draws++} ${text.slice(0, 200)}`) * count);
  return expandMacros(expandAngleNames(text, '{{user}}', '{{char}}'), (macro) => {
    if (macro.startsWith('//')) return '';
    if (/^char$/i.test(macro)) return character.nickname || character.name;
    if (/^user$/i.test(macro)) return persona.name;
    const [, written = '', value = ''] = /^(\w+)::?([^]*)$/.exec(macro) ?? [];
    const name = written.toLowerCase();
    switch (name) {
      case 'random':
      case 'pick': {
        const options = value.split(/(?<!\\),/);
        return options[draw(options.length, name === 'pick' ? steady : undefined)]?.replaceAll('\\,', ',');
      }
      case 'roll': {
        const sides = Number(/^d?(\d+)$/i.exec(value.trim())?.[1]);
        return sides > 0 ? String(draw(sides) + 1) : undefined;
      }
      case 'reverse':
        return Array.from(value).reverse().join('');
      case 'comment':
        return '';
      case 'hidden_key':
        return showsHiddenKeys ? value : '';
      default:
        return undefined;
    }
  });
}
