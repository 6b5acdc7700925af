import { BookmarkPlus } from 'lucide-react';
import { openContents } from '../../editor/open-book';
import { m } from '../../model/words/message';
import type { Command } from '../kit/command';

export const SAVE_TEST_COMMAND: Command = {
  id: 'test.save',
  label: m('Save as test'),
  focus: 'dialog',
  icon: BookmarkPlus,
  available: (editor) => openContents(editor) !== undefined,
  run: async (editor) => (await import('./test-actions')).saveAsTest(editor),
};
