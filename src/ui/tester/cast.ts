import { useShallow } from 'zustand/react/shallow';
import { castOf, speakersOf, testedBookIds, type Cast, type Speakers } from '../../analysis/bench/cast';
import type { Chat } from '../../model/chat';
import type { Id } from '../../model/ids';
import { useWorkspace } from '../store/workspace';

export function useCast(chat: Chat): Cast {
  return useWorkspace(useShallow((workspace) => castOf(workspace, chat)));
}

export function useSpeakers(chat: Chat): Speakers {
  return useWorkspace(
    useShallow((workspace) => speakersOf(castOf(workspace, chat), workspace.messages[chat.id] ?? [])),
  );
}

export function useTakesPart(bookId: Id, chat: Chat): boolean {
  return useWorkspace((workspace) => testedBookIds(workspace, chat).includes(bookId));
}
