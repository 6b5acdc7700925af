import type { SourceSpan } from '../../../../model/syntax/macro-tree';

/** An argument as it is written, trimmed, with the tags that lie directly in it. */
export interface Argument extends SourceSpan {
  tags: Tag[];
}

/** One `{{…}}`, or one of the older `<user>` forms, before any is paired with another. */
export interface Tag extends SourceSpan {
  /** As written. A shorthand's is its sign and its operator, as in `.+=`. */
  name: string;
  args: Argument[];
  isShorthand?: boolean;
  closes?: boolean;
  /** It has the flag `#`. */
  keepsSpace?: boolean;
  /** Nothing ends it, so it is only the opening braces. */
  isUnclosed?: boolean;
}

/** A tag whose arguments are being read. */
interface OpenTag {
  tag: Omit<Tag, 'to'>;
  /** `::` parts its arguments. */
  isList: boolean;
  /** It has an argument even if nothing is written there. */
  expectsArgument: boolean;
  argumentStart: number;
  inner: Tag[];
}

export const ANGLE_NAMES = /<(user|bot|char|group|charifnotgroup)>/gi;
export const VARIABLE_NAME = /[a-zA-Z](?:[\w-]*\w)?/;

const SIGNS = new RegExp(String.raw`\{\{|\}\}|::|${ANGLE_NAMES.source}`, 'gi');
const FLAGS = /(?:[\s!?~#>]|\/(?!\/))*/y;
/** Bug: whatever sticks to a name is passed over, so `{{char.name}}` is `{{char}}`. */
const NAME = /(?:(\/\/)|([a-zA-Z][\w-]*)[^\s:|}]*)\s*(::|:)?/y;
const OLD_TIME = /time_(UTC[+-]\d+)\}\}/iy;
const VARIABLE = new RegExp(String.raw`([.$]\s*)(${VARIABLE_NAME.source}|(?=\}\}))\s*`, 'y');
const VALUE_OPERATOR = /\?\?=?|\|\|=?|[-+=!<>]=|[<>=]/y;
/** Bug: one stray word before the braces is passed over. */
const BARE_END = /(\+\+|--)?\s*(?:[a-zA-Z][\w-]*\s*)?\}\}/y;

function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

export function angleMacro(name: string): string {
  return /^bot$/i.test(name) ? 'char' : name.toLowerCase();
}

function readShorthand(text: string, from: number, at: number): Tag | OpenTag | undefined {
  const [head, sign = '', variable = ''] = matchAt(VARIABLE, text, at) ?? [];
  if (head === undefined) return undefined;
  const args = [{ from: at + sign.length, to: at + sign.length + variable.length, tags: [] }];
  const tag = (operator = ''): OpenTag['tag'] => ({
    from,
    name: sign.trim() + operator,
    args,
    isShorthand: true,
  });
  const next = at + head.length;
  const bare = matchAt(BARE_END, text, next);
  if (bare) return { ...tag(bare[1]), to: next + bare[0].length };
  const [operator] = matchAt(VALUE_OPERATOR, text, next) ?? [];
  if (operator === undefined) return undefined;
  const argumentStart = next + operator.length;
  return { tag: tag(operator), isList: false, expectsArgument: true, argumentStart, inner: [] };
}

/** What the braces at `from` begin. Nothing if they are plain text. */
function readHead(text: string, from: number): Tag | OpenTag | undefined {
  const [oldTime, zone = ''] = matchAt(OLD_TIME, text, from + 2) ?? [];
  if (oldTime !== undefined) {
    const to = from + 2 + oldTime.length;
    return { from, to, name: 'time', args: [{ from: to - 2 - zone.length, to: to - 2, tags: [] }] };
  }
  const [flags = ''] = matchAt(FLAGS, text, from + 2) ?? [];
  const at = from + 2 + flags.length;
  const [head, slashes, word, colons] = matchAt(NAME, text, at) ?? [];
  if (head === undefined) return readShorthand(text, from, at);
  return {
    tag: {
      from,
      name: slashes ?? word ?? '',
      args: [],
      closes: flags.includes('/'),
      keepsSpace: flags.includes('#'),
    },
    isList: colons === '::',
    expectsArgument: colons !== undefined,
    argumentStart: at + head.length,
    inner: [],
  };
}

function endArgument(text: string, open: OpenTag, end: number): void {
  const written = text.slice(open.argumentStart, end);
  const from = end - written.trimStart().length;
  const to = from + written.trim().length;
  if (to > from || open.expectsArgument) open.tag.args.push({ from, to, tags: open.inner });
  open.inner = [];
  open.argumentStart = end + 2;
}

/** The tags that lie in no other, in order. */
export function readTags(text: string): Tag[] {
  const outermost: Tag[] = [];
  const stack: OpenTag[] = [];
  const add = (tag: Tag): void => void (stack.at(-1)?.inner ?? outermost).push(tag);
  for (let at = 0, sign; (sign = matchAt(SIGNS, text, at));) {
    const [written, angleName] = sign;
    const { index: from } = sign;
    const open = stack.at(-1);
    at = from + written.length;
    if (angleName !== undefined) {
      add({ from, to: at, name: angleMacro(angleName), args: [] });
    } else if (written === '::') {
      if (open?.isList) endArgument(text, open, from);
    } else if (written === '}}') {
      if (!open) continue;
      endArgument(text, open, from);
      stack.pop();
      const { name, args, closes } = open.tag;
      // `{{///}}` ends a comment, and so does any other comment that starts with a slash.
      const endsComment = name === '//' && text[args[0]?.from ?? -1] === '/';
      add({ ...open.tag, to: at, closes: closes || endsComment });
    } else if (!open && text[at] === '{') {
      // Of three opening braces, the last two open the macro.
      at--;
    } else {
      const head = readHead(text, from);
      if (!head) continue;
      if ('tag' in head) stack.push(head);
      else add(head);
      at = 'tag' in head ? head.argumentStart : head.to;
    }
  }
  // The macros inside a tag that never ends still run.
  for (const { tag, inner } of stack) {
    outermost.push({ from: tag.from, to: tag.from + 2, name: tag.name, args: [], isUnclosed: true });
    for (const within of tag.args.flatMap(({ tags }) => tags).concat(inner)) outermost.push(within);
  }
  return outermost;
}
