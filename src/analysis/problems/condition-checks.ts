import { bareVariable } from '../../activation/apps/sillytavern/macros/syntax';
import { canonicalName } from '../../activation/apps/sillytavern/macros/table';
import type { AppId } from '../../model/chat';
import { literalText, type Macro, type MacroPart } from '../../model/syntax/macro-tree';
import { m, type Message } from '../../model/words/message';
import { hasMacro, openingTag } from '../macros/unrun-macros';
import { excerpt, type Finding } from './finding';

/** Stands for a macro in the shape of a condition. */
const HOLE = '\uFFFC';

/** Written out, these switch a block on or off on purpose. */
const ON_PURPOSE = /^(?:0|1|true|false|off)$/i;

function shapeOf({ nodes }: MacroPart): string {
  return nodes.map((node) => (node.kind === 'text' ? node.text : HOLE)).join('');
}

interface Trap {
  message: Message;
  /** What to write in place of a part of the tag. */
  mended?: [part: MacroPart, text: string];
}

const SILLYTAVERN_COMPARISON =
  /^(?:([.$][a-zA-Z][\w-]*)|\{\{(?:([.$][a-zA-Z][\w-]*)|get(global)?var::([a-zA-Z][\w-]*))\}\})\s*([<>]=?|[=!]=)\s*([^\s"'&|.$][^\s&|]*)$/;

function sillyTavernTrap(content: string, { name, args: [part] }: Macro, tag: string): Trap | undefined {
  if (name !== 'if' || !part) return undefined;
  const shape = shapeOf(part).replace(/^!\s*/, '');
  const isRead = shape.includes(HOLE)
    ? !/[<>=&|]/.test(shape)
    : ON_PURPOSE.test(shape) ||
      bareVariable(shape) !== undefined ||
      hasMacro('sillytavern', canonicalName(shape));
  if (isRead || shape === '') return undefined;
  const written = content.slice(part.from, part.to);
  const isNegated = written.startsWith('!');
  const [, bare, braced, global, variable, operator, value] =
    SILLYTAVERN_COMPARISON.exec(written.replace(/^!\s*/, '')) ?? [];
  const left = bare ?? braced ?? `${global ? '$' : '.'}${variable}`;
  return {
    message: m(
      '{isNegated, select, true {“{tag}” is never true.} other {“{tag}” is always true.}} SillyTavern has no operators in a condition, and takes any text for true.',
      { isNegated, tag },
    ),
    mended: operator ? [part, `${isNegated ? '!' : ''}{{${left} ${operator} ${value}}}`] : undefined,
  };
}

const RISUAI_COMPARISON =
  /^\s*(?:\uFFFC|[$@]\w+|-?[\d.]+)\s*(?:[<>=]=?|!=)\s*(?:\uFFFC|[$@]\w+|-?[\d.]+)\s*$/;

function wordInSum(part: MacroPart, tag: string): Trap | undefined {
  const [, word] = /=\s*["']?(?!null\b)(\p{L}+)/iu.exec(shapeOf(part)) ?? [];
  if (word === undefined) return undefined;
  return {
    message: m(
      'The calculator leaves out words, so “{tag}” takes any word to equal “{word}”. Compare texts with {macro}.',
      { tag, word, macro: '{{equal::a::b}}' },
    ),
  };
}

function unknownOperator(pieces: readonly MacroPart[], tag: string): Trap | undefined {
  const piece = pieces.slice(1, -1).find((each) => /^[=!]?=$/.test(literalText(each) ?? ''));
  if (!piece) return undefined;
  return {
    message: m('“{tag}” compares nothing, because #when has no such operator. It has “is” and “isnot”.', {
      tag,
    }),
    mended: [piece, literalText(piece) === '!=' ? 'isnot' : 'is'],
  };
}

function risuAiTrap(content: string, macro: Macro, tag: string): Trap | undefined {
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
    mended: RISUAI_COMPARISON.test(shape)
      ? [part, `{{? ${content.slice(part.from, part.to).trim()}}}`]
      : undefined,
  };
}

const TRAPS: Partial<Record<AppId, typeof risuAiTrap>> = { sillytavern: sillyTavernTrap, risuai: risuAiTrap };

/** A condition that the app does not read as it is written. */
export function constantCondition(content: string, macro: Macro, app: AppId): Finding | undefined {
  const written = openingTag(content, macro);
  const tag = excerpt(written);
  const trap = TRAPS[app]?.(content, macro, tag);
  if (!trap) return undefined;
  const finding = {
    code: 'constant-condition',
    severity: 'error',
    subject: tag,
    message: trap.message,
  } as const;
  if (!trap.mended) return finding;
  const [part, text] = trap.mended;
  const mended = content.slice(macro.from, part.from) + text + content.slice(part.to, macro.open.to);
  const label = m('Write {tag}', { tag: excerpt(mended) });
  return { ...finding, fix: { label, edit: { op: 'replace-text', text: written, with: mended } } };
}
