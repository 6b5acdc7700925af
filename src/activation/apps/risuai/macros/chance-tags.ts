import { m } from '../../../../model/words/message';
import type { Limits } from '../../../macros/limits';
import type { TagResult, Tags } from './tag';
import { listIn, printed } from './values';

/** The options that a lone argument lists. */
function optionsIn(text: string): string[] {
  if (text.startsWith('[') && text.endsWith(']')) return listIn(text).map(printed);
  return text.split(/:|(?<!\\),/).map((option) => option.replaceAll('\\,', ','));
}

function choose(args: readonly string[], draw: number): TagResult {
  const [first] = args;
  if (first === undefined) return draw;
  const options = args.length > 1 ? args : optionsIn(first);
  return options[Math.floor(draw * options.length)] ?? '';
}

function throwDice(count: number, sides: number, draw: () => number, limits: Limits): number {
  if (Number.isNaN(count) || Number.isNaN(sides)) return NaN;
  limits.step(Math.max(count, 0));
  let total = 0;
  for (let die = 0; die < count; die++) total += 1 + Math.floor(draw() * sides);
  return total;
}

function roll(notation: string | undefined, draw: () => number, limits: Limits): number {
  if (notation === undefined) return 1;
  const pieces = notation.split('d');
  const [count = NaN, sides = NaN] =
    pieces.length === 1 ? [1, Number(notation)] : [Number(pieces[0] || 1), Number(pieces[1] || 6)];
  return count >= 1 && sides >= 1 ? throwDice(count, sides, draw, limits) : NaN;
}

function dice(notation: string, draw: () => number, limits: Limits): number {
  const [count, sides] = notation.split('d');
  return throwDice(Number(count), Number(sides), draw, limits);
}

export const CHANCE_TAGS: Tags = {
  random: {
    example: '{{random::a::b}}',
    help: m('One of the choices, drawn afresh each time.'),
    varies: true,
    run: (args, { draw }) => choose(args, draw()),
  },
  pick: {
    example: '{{pick::a::b}}',
    help: m('One of the choices. All the picks of a turn share one draw.'),
    varies: true,
    run: (args, { sharedDraw }) => choose(args, sharedDraw()),
  },
  roll: {
    example: '{{roll::2d6}}',
    help: m('A roll of dice, such as 2d6, d20 or 100. Nothing can be added to it.'),
    varies: true,
    run: ([notation], { draw, limits }) => roll(notation, draw, limits),
  },
  rollp: {
    example: '{{rollp::2d6}}',
    help: m('A roll of dice that uses the draw which all the picks of a turn share.'),
    varies: true,
    run: ([notation], { sharedDraw, limits }) => roll(notation, sharedDraw, limits),
  },
  dice: {
    example: '{{dice::2d6}}',
    help: m('A roll of dice, with their number written out.'),
    varies: true,
    run: ([notation = ''], { draw, limits }) => dice(notation, draw, limits),
  },
  randint: {
    example: '{{randint::1::10}}',
    help: m('A whole number from the first to the second, drawn afresh each time.'),
    varies: true,
    run: ([low, high], { draw }) => Number(low) + Math.floor(draw() * (Number(high) - Number(low) + 1)),
  },
};
