import type { AppId, Chat, ChatMessage } from '../../model/chat';
import type { Notice } from '../draft';

/** One chat as a file holds it. */
export interface FileChat {
  name?: string;
  /** The app that saved it, where the file shows that. */
  app?: AppId;
  settings?: Chat['settings'];
  messages: ChatMessage[];
}

export interface ChatFile {
  chats: FileChat[];
  warnings: Notice[];
  notes: Notice[];
}
