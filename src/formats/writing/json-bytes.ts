import type { BookContents } from '../../model/book';
import type { Json } from '../../model/json';
import { jsonText } from '../../model/support/long-numbers';
import { utf8 } from '../containers/bytes';

/** Above this, indenting would add more to a file than anyone will read. */
const MAX_INDENTED_ENTRIES = 5000;

export function jsonBytes(file: Json, { entries }: BookContents): Uint8Array<ArrayBuffer> {
  return utf8(`${jsonText(file, entries.length > MAX_INDENTED_ENTRIES ? 0 : 2)}\n`);
}
