import { literalText, type Macro, type MacroPart } from '../../../../model/syntax/macro-tree';
import { m } from '../../../../model/words/message';
import { ON_PURPOSE, shapeOf, type ConditionTrap } from '../../../macros/condition-trap';

const COMPARISON = /^\s*(?:\uFFFC|[$@]\w+|-?[\d.]+)\s*(?:[<>=]=?|!=)\s*(?:\uFFFC|[$@]\w+|-?[\d.]+)\s*$/;

function wordInSum(part: MacroPart, tag: string): ConditionTrap | undefined {
  const [, word] = /=\s*["']?(?!null\b)(\p{L}+)/iu.exec(shapeOf(part)) ?? [];
  if (word === undefined) return undefined;
  return {
    message: m(
      'The calculator leaves out words, so “{tag}” takes any word to equal “{word}”. Compare texts with {macro}.',
      { tag, word, macro: '{{equal::a::b}}' },
    ),
  };
}

function unknownOperator(pieces: readonly MacroPart[], tag: string): ConditionTrap | undefined {
  const piece = pieces.slice(1, -1).find((each) => /^[=!]?=$/.test(literalText(each) ?? ''));
  if (!piece) return undefined;
  return {
    message: m('“{tag}” compares nothing, because #when has no such operator. It has “is” and “isnot”.', {
      tag,
    }),
    mended: [piece, literalText(piece) === '!=' ? 'isnot' : 'is'],
  };
}

export function conditionTrap(macro: Macro, content: string, tag: string): ConditionTrap | undefined {
  const { name, args } = macro;
  const [part] = args;
  if (!part) return undefined;
  if (name === '?' || name === 'calc') return wordInSum(part, tag);
  if (content.startsWith('{{#when::', macro.from)) return unknownOperator(args, tag);
  if (!['#if', '#if_pure', '#when'].includes(name)) return undefined;
  const shape = shapeOf(part);
  const [first = '', ...rest] = shape.split(' ');
  const canHold = ON_PURPOSE.test(first) || /^\uFFFC+$/.test(first);
  if (canHold && rest.join('').trim() === '') return undefined;
  return {
    message: canHold
      ? m('RisuAI reads the condition of “{tag}” only up to its first space, and ignores the rest.', { tag })
      : m('“{tag}” is never true. RisuAI needs exactly 1 or “true” there, and calculates only in {macro}.', {
          tag,
          macro: '{{? …}}',
        }),
    mended: COMPARISON.test(shape) ? [part, `{{? ${content.slice(part.from, part.to).trim()}}}`] : undefined,
  };
}
