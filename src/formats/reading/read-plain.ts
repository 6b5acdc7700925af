import type { DecodedText } from '../containers/utf8-text';
import type { Draft, InputFile, ReadContext } from '../draft';
import { factsOf, readUnfenced } from './held-text';
import { readText } from './read-text';

/** The digest comes last, so that a huge file is refused without waiting for it. */
export function readPlain(file: InputFile, decoded: DecodedText, context: ReadContext): Draft {
  const draft = readUnfenced(decoded, (text) =>
    readText(text, { fileName: file.name, container: 'text' }, context),
  );
  for (const { book } of draft.books)
    if (book.source) Object.assign(book.source, factsOf(file, draft.container));
  return draft;
}
