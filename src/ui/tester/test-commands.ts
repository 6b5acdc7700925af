import { BookmarkPlus, MessageSquare, MessageSquarePlus } from 'lucide-react';
import { flushSync } from 'react-dom';
import { reportFailure } from '../kit/toasts';
import type { Command } from '../store/command';
import { useNavigation } from '../store/navigation';
import { openContents } from '../store/open-book';

export const MESSAGE_BOX_ID = 'test-message';

function focusMessageBox(): void {
  flushSync(() => useNavigation.setState({ pane: 'test' }));
  // A dialog that is closing gives the focus back first.
  requestAnimationFrame(() => document.getElementById(MESSAGE_BOX_ID)?.focus());
}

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
    label: 'Type a test message',
    icon: MessageSquare,
    shortcuts: ['Alt+T'],
    available,
    run: focusMessageBox,
  },
  { label: 'New chat', icon: MessageSquarePlus, available, run: () => void newChat().catch(reportFailure) },
  {
    label: 'Save as test',
    icon: BookmarkPlus,
    available,
    run: () =>
      void import('../saved-tests/test-actions').then(({ saveAsTest }) => saveAsTest()).catch(reportFailure),
  },
];
