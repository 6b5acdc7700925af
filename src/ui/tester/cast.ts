import { useShallow } from 'zustand/react/shallow';
import { castOf, speakersOf, testedBookIds, type Cast, type Speakers } from '../../analysis/bench/cast';
import { workspaceStore } from '../../editor/workspace';
import type { Chat } from '../../model/chat';
import type { Id } from '../../model/ids';
import { useEditorStore } from '../store/use-editor';

export function useCast(chat: Chat): Cast {
  return useEditorStore(
    workspaceStore,
    useShallow((workspace) => castOf(workspace, chat)),
  );
}

export function useSpeakers(chat: Chat): Speakers {
  return useEditorStore(
    workspaceStore,
    useShallow((workspace) => speakersOf(castOf(workspace, chat), workspace.messages[chat.id] ?? [])),
  );
}

export function useTakesPart(bookId: Id, chat: Chat): boolean {
  return useEditorStore(workspaceStore, (workspace) => testedBookIds(workspace, chat).includes(bookId));
}
