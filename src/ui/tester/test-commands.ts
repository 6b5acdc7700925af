import { MessageSquare, MessageSquarePlus } from 'lucide-react';
import { currentRequest } from '../../editor/current-test';
import type { Editor } from '../../editor/editor';
import { openContents } from '../../editor/open-book';
import { m } from '../../model/words/message';
import type { Command } from '../kit/command';

async function newChat(editor: Editor): Promise<void> {
  const { startChat } = await import('./chat-actions');
  const request = currentRequest(editor);
  if (request) startChat(editor, request.bookId, request.chat);
}

const available = (editor: Editor): boolean => openContents(editor) !== undefined;

export const TEST_COMMANDS: readonly Command[] = [
  {
    id: 'focus.message',
    label: m('Type a test message'),
    focus: 'message',
    icon: MessageSquare,
    shortcuts: ['Alt+T'],
    available,
  },
  {
    id: 'test.new-chat',
    label: m('New chat'),
    focus: 'dialog',
    icon: MessageSquarePlus,
    available,
    run: newChat,
  },
];
