import { withoutBlankEnds } from '../../../../model/support/lists';
import type { MacroInfo } from '../../../../model/syntax/macro-tree';
import { m } from '../../../../model/words/message';
import type { TagCall } from './tag';
import { listIn, placeholdersFor, printed } from './values';
import { isTrue, reduceWhen, type WhenResult } from './when';

export const ELSE_TAG = '{{:else}}';

/** A block whose opening tag has been read. */
export interface OpenBlock {
  /** No tag runs in its body. */
  isHeld: boolean;
  /** What `close` gives is read again, as source. */
  isSource?: boolean;
  /** What its condition came to, if it has one. */
  condition?: string;
  close(body: string): { text: string; tookElse?: boolean };
}

type BlockCall = Pick<TagCall, 'inside' | 'read' | 'limits'>;

interface Block extends MacroInfo {
  /** Whether a tag's inside opens it. Unlike other names, a block's is in exact case. */
  opener: RegExp;
  /** Its body never runs, so it is only text. */
  isVerbatim?: boolean;
  open(call: BlockCall): OpenBlock;
}

export function flattened(text: string): string {
  return text
    .trim()
    .split('\n')
    .map((line) => line.trimStart())
    .join('\n');
}

/** What lies between the first space and the next. */
function firstWord(inside: string): string {
  return inside.split(' ', 2)[1] ?? '';
}

function ifBlock(condition: string, shape: (body: string) => string): OpenBlock {
  const holds = isTrue(condition);
  return { isHeld: !holds, condition, close: (body) => ({ text: holds ? shape(body) : '' }) };
}

/** The whole body has run by now, the losing branch too. */
function whenBlock({ value, mode }: WhenResult): OpenBlock {
  if (mode === 'legacy') return ifBlock(value, flattened);
  const holds = isTrue(value);
  const close: OpenBlock['close'] = (body) => {
    const isOneLine = !body.includes('\n');
    const pieces = isOneLine ? body.split(/(\{\{:else\}\})/) : body.split('\n');
    const elseAt = pieces.findIndex((piece) => piece.trim() === ELSE_TAG);
    const cut = elseAt < 0 ? pieces.length : elseAt;
    const chosen = holds ? pieces.slice(0, cut) : pieces.slice(cut + 1);
    const text = isOneLine ? chosen.join('') : (mode ? chosen : withoutBlankEnds(chosen)).join('\n');
    return { text, tookElse: !holds && elseAt >= 0 };
  };
  return { isHeld: false, condition: value, close };
}

function openWhen({ inside, read }: BlockCall): OpenBlock {
  if (inside.startsWith('#when::')) return whenBlock(reduceWhen(inside.split('::').slice(1), read));
  return whenBlock({ value: inside.startsWith('#when ') ? firstWord(inside) : '' });
}

function openEach({ inside, limits }: BlockCall): OpenBlock {
  const keeps = inside.startsWith('#each::keep ');
  const header = inside.slice(keeps ? '#each::keep'.length : '#each'.length).trim();
  const separator = header.includes(' as ') ? ' as ' : ' ';
  const at = header.lastIndexOf(separator);
  const slot = `{{slot::${header.slice(at + separator.length).trim()}}}`;
  const items = at < 0 ? [] : listIn(header.slice(0, at)).map(printed);
  const close: OpenBlock['close'] = (body) => {
    const pieces = (keeps ? body : flattened(body)).split(slot);
    limits.step(items.length);
    limits.fit(items.reduce((sum, item) => sum + body.length + (pieces.length - 1) * item.length, 0));
    const copies = items.map((item) => pieces.join(item)).join('');
    return { text: keeps ? copies : copies.trim() };
  };
  return { isHeld: true, isSource: true, close };
}

function verbatim(shape: (body: string) => string): Pick<Block, 'isVerbatim' | 'varies' | 'open'> {
  return {
    isVerbatim: true,
    varies: false,
    open: () => ({ isHeld: true, close: (body) => ({ text: shape(body.trim()) }) }),
  };
}

/** The first whose opener fits is the one. */
export const BLOCKS: ReadonlyMap<string, Block> = new Map(
  Object.entries<Block>({
    '#if_pure': {
      opener: /^#if_pure/,
      example: '{{#if_pure 1}}text{{/if_pure}}',
      help: m('The text with its indents, if the condition is exactly 1 or “true”. It has no else.'),
      varies: false,
      open: ({ inside }) => ifBlock(firstWord(inside), (body) => body),
    },
    '#if': {
      opener: /^#if/,
      example: '{{#if 1}}text{{/if}}',
      help: m('The text without its indents, if the condition is exactly 1 or “true”. It has no else.'),
      varies: false,
      open: ({ inside }) => ifBlock(firstWord(inside), flattened),
    },
    '#when': {
      opener: /^#when/,
      example: '{{#when::1::is::1}}text{{:else}}other{{/when}}',
      help: m('One text or the other, by a condition that is read from the right. Macros run in both.'),
      varies: true,
      open: openWhen,
    },
    '#each': {
      opener: /^#each/,
      example: '{{#each ["a","b"] as item}}{{slot::item}}{{/each}}',
      help: m('The text once for each item of the list, with nothing between the copies.'),
      varies: false,
      open: openEach,
    },
    '#pure': {
      opener: /^#pure$/,
      example: '{{#pure}}text{{/pure}}',
      help: m('The text as it is written. No macro in it runs.'),
      ...verbatim((body) => body),
    },
    '#puredisplay': {
      opener: /^#pure_?display$/,
      example: '{{#puredisplay}}text{{/puredisplay}}',
      help: m('The text as it is written, with a backslash before each of its doubled braces.'),
      ...verbatim((body) => body.replaceAll('{{', '\\{\\{').replaceAll('}}', '\\}\\}')),
    },
    '#escape': {
      opener: /^#escape/,
      example: '{{#escape}}text{{/escape}}',
      help: m('The text as it is written. Its braces can never become macros.'),
      ...verbatim((body) => body.replace(/[{}]/g, placeholdersFor)),
    },
  }),
);

/** The name of the block that a tag with this inside opens. */
export function blockOpenedBy(inside: string): string | undefined {
  if (!inside.startsWith('#')) return undefined;
  for (const [name, { opener }] of BLOCKS) if (opener.test(inside)) return name;
  return undefined;
}

/** Any such tag closes the innermost block, whatever it names. */
export function closesBlock(inside: string): boolean {
  return inside.startsWith('/') && !inside.startsWith('//');
}

/** Bug: in a held body even an else needs a closing tag of its own. */
export function opensWhileHeld(inside: string): boolean {
  return inside.startsWith('#') || inside.startsWith(':');
}
