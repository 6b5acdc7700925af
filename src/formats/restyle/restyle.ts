import { utf8 } from '../containers/bytes';
import type { Delimiter } from '../containers/csv';
import { parseStrictJson } from '../containers/json-text';
import { decodeText } from '../containers/text';
import { restyleJson } from './json';
import { restyleTable } from './table';

/** A file that a new one is to replace. */
export interface OldFile {
  bytes: Uint8Array;
  container: 'json' | 'text';
  /** For a table. */
  delimiter?: Delimiter;
}

/** Spells a new file as the old one was, so that a diff of the two shows only the edits. It is always UTF-8. */
export function restyle(
  { bytes, container, delimiter }: OldFile,
  written: Uint8Array,
): Uint8Array<ArrayBuffer> {
  const { text: before, encoding } = decodeText(bytes);
  const after = decodeText(written).text;
  // Excel takes a table for UTF-8 only if it starts with the mark.
  const mark = (encoding ? delimiter !== undefined : bytes[0] === 0xef && bytes[1] === 0xbb) ? '\ufeff' : '';
  if (container === 'json')
    return utf8(mark + (parseStrictJson(before) === undefined ? after : restyleJson(before, after)));
  const text = delimiter ? restyleTable(before, after, delimiter) : after;
  return utf8(mark + text.replaceAll('\n', /\r\n?|\n/.exec(before)?.[0] ?? '\n'));
}
