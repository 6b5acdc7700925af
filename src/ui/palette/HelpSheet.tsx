import type { ReactElement } from 'react';
import type { Editor } from '../../editor/editor';
import type { Command, CommandGroup } from '../kit/command';
import { Dialog } from '../kit/Dialog';
import { showDialog } from '../kit/dialogs';
import { shortcutLabel } from '../kit/keyboard';
import { t } from '../kit/words';
import { GRID_KEYS } from '../table/grid-keys';
import './palette.css';

interface KeyGroup {
  title: string;
  commands: readonly (Pick<Command, 'label'> & Partial<Pick<Command, 'id' | 'shortcuts' | 'focus'>>)[];
}

/** Keys that belong to one part of the page, and are no commands. */
const LOCAL_KEYS: readonly KeyGroup[] = [
  {
    title: 'In the table',
    commands: [
      { label: 'Move about', shortcuts: ['Arrows', 'Page+Up', 'Page+Down'] },
      { label: 'First or last entry', shortcuts: ['Home', 'End'] },
      { label: 'Choose a range', shortcuts: ['Shift+Arrows', 'Shift+click'] },
      { label: 'Choose one more', shortcuts: ['Mod+click'] },
      { label: 'Choose all that are listed', shortcuts: ['Mod+A'] },
      { label: 'Copy, cut or paste entries', shortcuts: ['Mod+C', 'Mod+X', 'Mod+V'] },
      ...GRID_KEYS,
    ],
  },
  {
    title: 'In a cell',
    commands: [
      { label: 'Keep it and go down or up', shortcuts: ['Enter', 'Shift+Enter'] },
      { label: 'Keep it and go right or left', shortcuts: ['Tab', 'Shift+Tab'] },
      { label: 'Drop what was typed', shortcuts: ['Escape'] },
    ],
  },
  {
    title: 'In the content',
    commands: [
      { label: 'Complete a decorator or a macro', shortcuts: ['Ctrl+ '] },
      { label: 'Explain what is at the caret', shortcuts: ['Mod+I'] },
      { label: 'Open the linked entry', shortcuts: ['Mod+Enter', 'Mod+click'] },
      { label: 'Leave writing mode', shortcuts: ['Escape'] },
    ],
  },
  {
    title: 'In a list of keys',
    commands: [
      { label: 'End a key', shortcuts: ['Enter', 'Comma'] },
      { label: 'Edit the last key, then earlier ones', shortcuts: ['ArrowLeft', 'ArrowUp'] },
      { label: 'Remove the last key', shortcuts: ['Backspace'] },
    ],
  },
];

function HelpSheet({ groups, onClose }: { groups: readonly KeyGroup[]; onClose: () => void }): ReactElement {
  return (
    <Dialog title={t('Commands and shortcuts')} size="large" onClose={onClose}>
      <div className="help-scroller" tabIndex={0}>
        <div className="help-sheet">
          {groups.map(({ title, commands }) => (
            <section key={title}>
              <h3>{title}</h3>
              <dl>
                {commands.map(({ id, label, focus, shortcuts = [] }) => (
                  <div key={label} className="row" data-command={id} data-focus={focus}>
                    <dt className="grow">{label}</dt>
                    <dd>
                      {shortcuts.map((shortcut) => (
                        <kbd key={shortcut}>{shortcutLabel(shortcut)}</kbd>
                      ))}
                    </dd>
                  </div>
                ))}
              </dl>
            </section>
          ))}
        </div>
      </div>
    </Dialog>
  );
}

export function showHelp(editor: Editor, groups: readonly CommandGroup[]): void {
  showDialog(editor, (close) => <HelpSheet groups={[...groups, ...LOCAL_KEYS]} onClose={close} />);
}
