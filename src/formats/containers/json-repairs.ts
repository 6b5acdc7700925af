import { visit } from 'jsonc-parser';

export type Repair = 'fence' | 'invisibles' | 'comments' | 'last-comma' | 'non-numbers' | 'line-breaks';

/** The place after the string that opens at `start`, or the end of the text if it never closes. */
export function endOfString(text: string, start: number): number {
  for (let at = text.indexOf('"', start + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text[at - 1 - backslashes] === '\\') backslashes++;
    if (backslashes % 2 === 0) return at + 1;
  }
  return text.length;
}

export const FENCE = /^[ \t]*(?:`{3,}|~{3,})[ \t]*(?:json[c5]?)?(?=\s*[[{])/im;

/** Blanks all but the inside of a code fence, so that line numbers hold. */
export function withoutFence(text: string): string | undefined {
  const opening = /^\s*[[{]/.test(text) ? null : FENCE.exec(text);
  if (!opening) return undefined;
  const start = opening.index + opening[0].length;
  const length = text.slice(start).search(/(?:^[ \t]*|(?<=[\]}]))(?:`{3,}|~{3,})[ \t]*\r?$/m);
  return (
    text.slice(0, start).replace(/[^\r\n]/g, '') + text.slice(start, length < 0 ? undefined : start + length)
  );
}

/** Spaces that come with text copied from a web page, and the padding that some tools leave at a file's end. */
const UNSEEN = /^[\s\p{Cc}\p{Cf}]$/u;

/** Mends only what has one possible meaning. A file that is cut off stays cut off. */
export function mendSyntax(text: string, repairs: Set<Repair>): string {
  const token = /"|\/\/.*|\/\*|NaN|-?Infinity|[^ \t\r\n]/g;
  const parts: string[] = [];
  let copied = 0;
  let commaPart = -1;
  const replace = (start: number, end: number, by: string): void => {
    parts.push(text.slice(copied, start), by);
    copied = end;
  };
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const { 0: found, index } = match;
    if (UNSEEN.test(found)) {
      replace(index, index + 1, ' ');
      repairs.add('invisibles');
      continue;
    }
    if (found === '/*') {
      const closing = text.indexOf('*/', index + 2);
      token.lastIndex = closing < 0 ? text.length : closing + 2;
    }
    if (found === '/*' || found.startsWith('//')) {
      replace(index, token.lastIndex, text.slice(index, token.lastIndex).replace(/[^\r\n]/g, ''));
      repairs.add('comments');
      continue;
    }
    if (commaPart >= 0 && (found === '}' || found === ']')) {
      parts[commaPart] = '';
      repairs.add('last-comma');
    }
    if (found.length > 2) {
      // Python writes these for a number that is missing.
      replace(index, token.lastIndex, 'null');
      repairs.add('non-numbers');
    }
    if (found === ',') replace(index, index + 1, ',');
    commaPart = found === ',' ? parts.length - 1 : -1;
    if (found === '"') token.lastIndex = endOfString(text, index);
  }
  return parts.join('') + text.slice(copied);
}

export function escapeLineBreaks(text: string): string {
  const parts: string[] = [];
  let copied = 0;
  for (let start = text.indexOf('"'); start >= 0; start = text.indexOf('"', copied)) {
    const end = endOfString(text, start);
    const escaped = text.slice(start, end).replace(/\r?\n|\t/g, (raw) => (raw === '\t' ? '\\t' : '\\n'));
    parts.push(text.slice(copied, start), escaped);
    copied = end;
  }
  return parts.join('') + text.slice(copied);
}

/** `JSON.parse` keeps only the last member of a name. The earlier ones get a new name, so that none is lost. */
export function renameRepeats(text: string, renamed: Set<string>): string {
  const open: Map<string, number>[] = [];
  const closingQuotes: number[] = [];
  visit(text, {
    onObjectBegin: () => void open.push(new Map()),
    onObjectEnd: () => void open.pop(),
    onObjectProperty(name, offset, length) {
      const earlier = open.at(-1)?.get(name);
      open.at(-1)?.set(name, offset + length - 1);
      if (earlier === undefined) return;
      closingQuotes.push(earlier);
      renamed.add(name);
    },
  });
  closingQuotes.sort((a, b) => a - b);
  const parts = closingQuotes.map(
    (at, index) => `${text.slice(closingQuotes[index - 1] ?? 0, at)} (repeat ${index + 1})`,
  );
  return parts.join('') + text.slice(closingQuotes.at(-1));
}
