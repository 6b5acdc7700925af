import { useShallow } from 'zustand/react/shallow';
import { castOf, speakersOf, testedBookIds, type Cast, type Speakers } from '../../analysis/bench/cast';
import { workspaceStore } from '../../editor/workspace';
import { ROLE_LABELS, type Chat } from '../../model/chat';
import type { Id } from '../../model/ids';
import { say } from '../kit/words';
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
    useShallow((workspace) => ({
      ...speakersOf(castOf(workspace, chat), workspace.messages[chat.id] ?? []),
      system: say(ROLE_LABELS.system),
      function: say(ROLE_LABELS.function),
    })),
  );
}

export function useTakesPart(bookId: Id, chat: Chat): boolean {
  return useEditorStore(workspaceStore, (workspace) => testedBookIds(workspace, chat).includes(bookId));
}
