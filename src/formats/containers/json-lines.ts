import { m } from '../../model/words/message';
import { fileNotice, withoutRepeats } from '../notices';
import { parseJson, refuseLongList, type ParsedJson } from './json-text';

function isWholeObject(line: string): boolean {
  try {
    return line.startsWith('{') && JSON.parse(line) !== undefined;
  } catch {
    return false;
  }
}

const OBJECT_AFTER_COMMENTS = /^(?:\s|(?:\/\/|#)[^\r\n]*[\r\n])*\{/;

/** The values of a text with one JSON object a line. Nothing if it does not start like that. */
export function parseJsonLines(commented: string): ParsedJson | undefined {
  if (!commented.includes('\n') && !commented.includes('\r')) return undefined;
  if (!OBJECT_AFTER_COMMENTS.test(commented.slice(0, 100_000))) return undefined;
  const text = commented.replace(/(^|[\r\n])(?:\/\/|#(?!#))[^\r\n]*/g, '$1');
  const [, first = '', next] = /^\s*([^\r\n]*)[\r\n]\s*(\{)?/.exec(text) ?? [];
  if (!next || !isWholeObject(first)) return undefined;
  const lines = text.trimEnd().split(/\r\n?|\n/);
  refuseLongList(lines.filter((line) => line.trim()).length);
  const parsed = lines.flatMap((line, index) => (line.trim() ? [parseJson(line, index)] : []));
  const warnings = withoutRepeats(parsed.flatMap((part) => part.warnings));
  if (text !== commented)
    warnings.push(fileNotice('repaired', m('The file had comment lines'), m('They were skipped.')));
  return { value: parsed.map(({ value }) => value), warnings };
}
