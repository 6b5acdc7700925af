import type { Json } from '../../model/json';
import { Refusal } from '../../model/refusal';
import { formatCount } from '../../model/wording';
import type { Notice } from '../draft';
import { fileNotice } from '../notices';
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
  const warnings = new Map<string, Notice>();
  const values = lines.flatMap((line, index): Json[] => {
    if (!line.trim()) return [];
    try {
      const parsed = parseJson(line);
      for (const warning of parsed.warnings) warnings.set(JSON.stringify(warning.message), warning);
      return [parsed.value];
    } catch (error) {
      // The cause speaks of line 1, the only one that it was shown.
      throw error instanceof Refusal
        ? new Refusal(error.message.replace('line 1', `line ${formatCount(index + 1)}`))
        : error;
    }
  });
  if (text !== commented)
    warnings.set('', fileNotice('repaired', 'The file had comment lines', 'They were passed over.'));
  return { value: values, warnings: [...warnings.values()] };
}
