import { Link2, Save } from 'lucide-react';
import { openContents } from '../../editor/open-book';
import { m } from '../../model/words/message';
import type { Command } from '../kit/command';

export const SAVE_COMMAND: Command = {
  id: 'file.save',
  label: m('Save to file'),
  focus: 'dialog',
  icon: Save,
  shortcuts: ['Mod+S'],
  available: (editor) => openContents(editor) !== undefined,
  run: async (editor) => (await import('./link-actions')).saveOpenWork(editor),
};

export const LINK_COMMAND: Command = {
  id: 'file.link',
  label: m('Linked file…'),
  focus: 'dialog',
  icon: Link2,
  available: (editor) => openContents(editor) !== undefined,
  run: async (editor) => (await import('./LinkDialog')).showLinkDialog(editor),
};
