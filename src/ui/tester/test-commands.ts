import { BookmarkPlus, MessageSquare, MessageSquarePlus } from 'lucide-react';
import type { Command } from '../store/command';
import { openContents } from '../store/open-book';

async function newChat(): Promise<void> {
  const [{ startChat }, { useCurrentTest }] = await Promise.all([
    import('./chat-actions'),
    import('./current-test'),
  ]);
  const { request } = useCurrentTest.getState();
  if (request) startChat(request.bookId, request.chat);
}

const available = (): boolean => openContents() !== undefined;

export const TEST_COMMANDS: readonly Command[] = [
  {
    id: 'focus.message',
    label: 'Type a test message',
    focus: 'message',
    icon: MessageSquare,
    shortcuts: ['Alt+T'],
    available,
  },
  {
    id: 'test.new-chat',
    label: 'New chat',
    focus: 'dialog',
    icon: MessageSquarePlus,
    available,
    run: newChat,
  },
  {
    id: 'test.save',
    label: 'Save as test',
    focus: 'dialog',
    icon: BookmarkPlus,
    available,
    run: async () => (await import('../saved-tests/test-actions')).saveAsTest(),
  },
];
