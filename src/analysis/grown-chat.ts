import { addRecords, editRecords, removeRecords, type Step } from '../model/change';
import type { Chat, ChatMessage, StoredMessage } from '../model/chat';
import type { Id } from '../model/ids';
import type { Workspace } from '../model/workspace';

/** How many messages the two begin with alike. */
function sharedCount(stored: readonly ChatMessage[], read: readonly ChatMessage[]): number {
  const differs = stored.findIndex(
    ({ role, content, raw }, index) => raw || role !== read[index]?.role || content !== read[index].content,
  );
  return differs < 0 ? stored.length : differs;
}

/**
 * The stored chat that a file's chat has grown from: it has its name and its messages, but for a last reply that may have
 * been swiped. The namesakes' messages must be loaded.
 */
export function chatGrownFrom(
  { chats, messages }: Workspace,
  read: { chat: Chat; messages: readonly ChatMessage[] },
): Chat | undefined {
  // An app's database tells its own chats apart.
  if (read.chat.origin !== undefined) return undefined;
  return chats.findLast(({ id, name }) => {
    const stored = name === read.chat.name ? (messages[id] ?? []) : [];
    const isSwipeable = stored.length > 1 && stored.at(-1)?.role === 'assistant' && !stored.at(-1)?.raw;
    const needed = stored.length - Number(isSwipeable);
    return (
      needed > 0 && read.messages.length >= stored.length && sharedCount(stored, read.messages) >= needed
    );
  });
}

/** Gives a stored chat a file's messages. Those that it has already keep their records; any others go to the bin. */
export function growthSteps(
  chatId: Id,
  stored: readonly StoredMessage[],
  read: readonly StoredMessage[],
): Step[] {
  const shared = sharedCount(stored, read);
  const next = (stored[shared - 1]?.place ?? -1) + 1;
  return [
    editRecords('messages', stored.slice(0, shared), (_, index) => {
      const { name, hidden, variables, globalVariables } = read[index] ?? {};
      return { name, hidden, variables, globalVariables };
    }),
    removeRecords('messages', stored.slice(shared)),
    addRecords(
      'messages',
      read.slice(shared).map((message, index) => ({ ...message, chatId, place: next + index })),
    ),
  ];
}

/** The stored chat keeps how it is tested, but for what the file itself says, such as its Author's Note. */
export function settingsAfterGrowth({ settings }: Chat, { app, settings: read }: Chat): Chat['settings'] {
  return app && read?.[app] ? { ...settings, [app]: { ...settings?.[app], ...read[app] } } : settings;
}
