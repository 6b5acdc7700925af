import type { Gaps } from '../../analysis/gaps/gaps';
import type { Question } from '../../editor/answers';
import { runJob } from '../../editor/ask-workers';
import { currentRequest } from '../../editor/current-test';
import { remembered, type Editor } from '../../editor/editor';
import type { Id } from '../../model/ids';
import { aboutChats, requestFor } from '../trial/improving';

/** For each book, the names that the author wants no entry for. */
export const hiddenNamesStore = remembered<Record<Id, string[]>>('improve-hidden-names', {});

/** The open book's gaps and waste on its chosen chats, or without any if there are none. */
export function aboutGaps(editor: Editor, bookId: Id): Question<Gaps | undefined> {
  return aboutChats(editor, bookId, async (chats, asking) => {
    const chat = chats[0]?.chat ?? currentRequest(editor)?.chat;
    if (!chat) return undefined;
    const home = requestFor(editor, bookId, chat);
    return runJob<Gaps>(
      editor,
      [home, ...chats],
      (remote, onSlice) => remote.gaps(onSlice, home, chats),
      asking,
    );
  });
}
