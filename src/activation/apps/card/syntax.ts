import type { MacroInfo } from '../../../model/syntax/macro-tree';
import { m } from '../../../model/words/message';
import { flatSyntax } from '../../macros/flat-syntax';

interface Call {
  user: string;
  character: string;
  /** The text is to be scanned for recursion. */
  showsHiddenKeys: boolean;
  /** A whole number below `count`. A steady draw is the same on every turn. */
  draw: (count: number, isSteady?: boolean) => number;
}

interface CardMacro extends MacroInfo {
  /** With no result, the macro stays as written. */
  run(argument: string | undefined, call: Call): string | undefined;
}

function choice(isSteady: boolean): CardMacro['run'] {
  return (argument, { draw }) => {
    const options = argument?.split(/(?<!\\),/);
    return options?.[draw(options.length, isSteady)]?.replaceAll('\\,', ',');
  };
}

const MACROS: Record<string, CardMacro> = {
  char: {
    example: '{{char}}',
    help: m('The character’s nickname, or else the name.'),
    varies: false,
    run: (argument, { character }) => (argument === undefined ? character : undefined),
  },
  user: {
    example: '{{user}}',
    help: m('The user’s name.'),
    varies: false,
    run: (argument, { user }) => (argument === undefined ? user : undefined),
  },
  random: {
    example: '{{random:a,b}}',
    help: m('One of the choices, drawn afresh each time.'),
    varies: true,
    run: choice(false),
  },
  pick: {
    example: '{{pick:a,b}}',
    help: m('One of the choices, the same each time.'),
    varies: false,
    run: choice(true),
  },
  roll: {
    example: '{{roll:d6}}',
    help: m('A roll of a die with this many sides.'),
    varies: true,
    run(argument = '', { draw }) {
      const sides = Number(/^d?(\d+)$/i.exec(argument.trim())?.[1]);
      return sides > 0 ? String(draw(sides) + 1) : undefined;
    },
  },
  reverse: {
    example: '{{reverse:text}}',
    help: m('The text, backwards.'),
    varies: false,
    run: (argument) => argument && Array.from(argument).reverse().join(''),
  },
  '//': {
    example: '{{// note}}',
    help: m('A note for you. It is left out of the prompt, and wakes no entry.'),
    varies: false,
    run: () => '',
  },
  comment: {
    example: '{{comment: note}}',
    help: m('A note for readers of the card. It is left out of the prompt, and wakes no entry.'),
    varies: false,
    run: (argument) => argument && '',
  },
  hidden_key: {
    example: '{{hidden_key:text}}',
    help: m('Left out of the prompt, yet its text wakes other entries.'),
    varies: false,
    run: (argument, { showsHiddenKeys }) => argument && (showsHiddenKeys ? argument : ''),
  },
};

export const CARD_MACROS: ReadonlyMap<string, CardMacro> = new Map(Object.entries(MACROS));
export const CARD_SYNTAX = flatSyntax(MACROS, { hasAngleNames: true });
