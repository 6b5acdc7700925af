import { Languages } from 'lucide-react';
import { m } from '../../model/words/message';
import type { Command } from '../kit/command';

export const LANGUAGE_COMMAND: Command = {
  id: 'app.language',
  label: m('Language…'),
  focus: 'dialog',
  icon: Languages,
  run: async (editor) => (await import('./LanguageDialog')).showLanguages(editor),
};
