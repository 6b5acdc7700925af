import { FolderInput, MessageSquareShare } from 'lucide-react';
import { m } from '../../model/words/message';
import type { Command } from '../kit/command';

export const USER_FOLDER_COMMAND: Command = {
  id: 'file.user-folder',
  label: m('Import from SillyTavern’s folder…'),
  focus: 'dialog',
  icon: FolderInput,
  run: async (editor) => (await import('./FolderDialog')).showFolderDialog(editor),
};

export const LATEST_CHAT_COMMAND: Command = {
  id: 'test.latest-chat',
  label: m('Open my latest chat'),
  // Until there is a folder, it asks for one.
  focus: 'dialog',
  icon: MessageSquareShare,
  shortcuts: ['Alt+R'],
  run: async (editor) => (await import('./latest-chat')).openLatestChat(editor),
};
