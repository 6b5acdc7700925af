import type { Side } from '../analysis/merge/changes';
import { booksOf } from '../formats/card-lore';
import type { Draft } from '../formats/draft';
import type { BookContents } from '../model/book';
import { countingIds } from '../model/ids';
import { Refusal } from '../model/refusal';
import { m } from '../model/words/message';
import { readDraft } from './read-input';

export type FileSide = Side & { contents: BookContents; draft: Draft };

/** The one book in a file, with its card. `name` keeps its ids apart from those of other files. */
export async function readSide(path: string, name: string): Promise<FileSide> {
  const draft = await readDraft(path, countingIds(name));
  const [contents, ...others] = booksOf(draft);
  if (!contents) throw new Refusal(m('{path} holds no lorebook.', { path }));
  if (others.length > 0)
    throw new Refusal(m('{path} holds several books. Take one out with convert --book N first.', { path }));
  return { draft, contents, blobs: draft.blobs, card: draft.characters.find(({ origin }) => !origin) };
}
