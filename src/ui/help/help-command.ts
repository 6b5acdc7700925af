import { CircleHelp } from 'lucide-react';
import { m } from '../../model/words/message';
import type { Command } from '../kit/command';
import { HELP_TOPICS } from './topics';

/** Opens the manual at an address in `docs/`. */
export function helpCommand(address = HELP_TOPICS.start): Command {
  return {
    id: 'app.manual',
    label: m('Help'),
    focus: 'dialog',
    icon: CircleHelp,
    run: async (editor) => (await import('./HelpDialog')).showHelpDialog(editor, address),
  };
}
