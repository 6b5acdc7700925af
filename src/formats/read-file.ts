import { decodeText } from './containers/text';
import type { Draft, InputFile, ReadContext } from './draft';
import { refuseLargeFile } from './limits';
import { heldText } from './reading/held-text';
import { readPlain } from './reading/read-plain';

/** `readAnyFile` for a picture or a text, with no waiting: to import this is to load every library that those may need. */
export function readFile(file: InputFile, context: ReadContext): Draft {
  refuseLargeFile(file.bytes.length);
  const held = heldText(file);
  const decoded = decodeText(held.bytes);
  return held.read(decoded, context) ?? readPlain(file, decoded, context);
}
