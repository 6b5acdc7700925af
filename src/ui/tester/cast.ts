import { useShallow } from 'zustand/react/shallow';
import { booksOnOffer, castOf, speakersOf, type Cast, type Speakers } from '../../analysis/bench/cast';
import type { Chat } from '../../model/chat';
import type { Id } from '../../model/ids';
import type { Workspace } from '../../model/workspace';
import { useWorkspace } from '../store/workspace';

export function useCast(bookId: Id, chat: Chat): Cast {
  return useWorkspace(useShallow((workspace) => castOf(workspace, chat, bookId)));
}

export function useSpeakers(bookId: Id, chat: Chat): Speakers {
  return useWorkspace(
    useShallow((workspace) => speakersOf(castOf(workspace, chat, bookId), workspace.messages[chat.id] ?? [])),
  );
}

/** The books that take part in a test. */
export function testedBookIds(workspace: Workspace, bookId: Id, chat: Chat): Id[] {
  return booksOnOffer(workspace, chat, bookId).flatMap(({ book, included }) => (included ? book.id : []));
}
