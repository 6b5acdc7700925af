import type { ReactElement } from 'react';
import type { Editor } from '../../editor/editor';
import { m, type Words } from '../../model/words/message';
import type { Command, CommandGroup } from '../kit/command';
import { Dialog } from '../kit/Dialog';
import { showDialog } from '../kit/dialogs';
import { shortcutLabel } from '../kit/keyboard';
import { say, t } from '../kit/words';
import { OUTLINE_KEYS } from '../outline/outline-keys';
import { GRID_KEYS } from '../table/grid-keys';
import './palette.css';

interface KeyGroup {
  title: Words;
  commands: readonly ({ label: Words } & Partial<Pick<Command, 'id' | 'shortcuts' | 'focus'>>)[];
}

/** Keys that belong to one part of the page, and are no commands. */
const LOCAL_KEYS: readonly KeyGroup[] = [
  {
    title: m('In the table'),
    commands: [
      { label: m('Move about'), shortcuts: ['Arrows', 'Page+Up', 'Page+Down'] },
      { label: m('First or last entry'), shortcuts: ['Home', 'End'] },
      { label: m('Choose a range'), shortcuts: ['Shift+Arrows', 'Shift+click'] },
      { label: m('Choose one more'), shortcuts: ['Mod+click'] },
      { label: m('Choose all that are listed'), shortcuts: ['Mod+A'] },
      { label: m('Copy, cut or paste entries'), shortcuts: ['Mod+C', 'Mod+X', 'Mod+V'] },
      ...GRID_KEYS,
    ],
  },
  {
    title: m('In the outline'),
    commands: [
      { label: m('Move about'), shortcuts: ['ArrowUp', 'ArrowDown', 'Home', 'End'] },
      { label: m('Close or open a folder'), shortcuts: ['ArrowLeft', 'ArrowRight'] },
      ...OUTLINE_KEYS,
    ],
  },
  {
    title: m('In a cell'),
    commands: [
      { label: m('Keep it and go down or up'), shortcuts: ['Enter', 'Shift+Enter'] },
      { label: m('Keep it and go right or left'), shortcuts: ['Tab', 'Shift+Tab'] },
      { label: m('Drop what was typed'), shortcuts: ['Escape'] },
    ],
  },
  {
    title: m('In the content'),
    commands: [
      { label: m('Complete a decorator or a macro'), shortcuts: ['Ctrl+ '] },
      { label: m('Explain what is at the caret'), shortcuts: ['Mod+I'] },
      { label: m('Go to a block’s other end'), shortcuts: ['Mod+Shift+\\'] },
      { label: m('Rename the variable at the caret'), shortcuts: ['F2'] },
      { label: m('Open the linked entry'), shortcuts: ['Mod+Enter', 'Mod+click'] },
    ],
  },
  {
    title: m('In a list of keys'),
    commands: [
      { label: m('End a key'), shortcuts: ['Enter', 'Comma'] },
      { label: m('Edit the last key, then earlier ones'), shortcuts: ['ArrowLeft', 'ArrowUp'] },
      { label: m('Remove the last key'), shortcuts: ['Backspace'] },
    ],
  },
];

function HelpSheet({ groups, onClose }: { groups: readonly KeyGroup[]; onClose: () => void }): ReactElement {
  return (
    <Dialog title={t('Commands and shortcuts')} size="large" onClose={onClose}>
      <div className="help-scroller" tabIndex={0}>
        <div className="help-sheet">
          {groups.map(({ title, commands }, place) => (
            <section key={place}>
              <h3>{say(title)}</h3>
              <dl>
                {commands.map(({ id, label, focus, shortcuts = [] }, row) => (
                  <div key={row} className="row" data-command={id} data-focus={focus}>
                    <dt className="grow">{say(label)}</dt>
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
