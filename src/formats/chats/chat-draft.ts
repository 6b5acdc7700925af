import type { NewId } from '../../model/ids';
import { Refusal } from '../../model/refusal';
import type { ContainerId } from '../../model/source';
import { m } from '../../model/words/message';
import { emptyDraft, type Draft } from '../draft';
import { fileStem } from '../file-names';
import type { ChatFile } from './chat-file';

export function chatDraft(
  { chats, warnings, notes }: ChatFile,
  fileName: string,
  container: ContainerId,
  newId: NewId,
): Draft {
  if (chats.length === 0) throw new Refusal(m('The file’s list of chats is empty.'));
  const stored = chats.map(({ name, app, settings, messages }, index) => {
    const chatId = newId();
    const standIn = fileStem(fileName) + (chats.length > 1 ? ` ${index + 1}` : '');
    return {
      chat: { id: chatId, name: name ?? standIn, app, settings },
      messages: messages.map((message, place) => ({ ...message, id: newId(), chatId, place })),
    };
  });
  return { ...emptyDraft(fileName, 'chat', container), chats: stored, warnings, notes };
}
