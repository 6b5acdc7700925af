import { ArrowUpToLine, FolderMinus, FolderPlus, PenLine, Power, Trash2 } from 'lucide-react';
import { commit, commitEdit } from '../../editor/commit';
import type { Editor } from '../../editor/editor';
import { openContents, shownFolder } from '../../editor/open-book';
import { newId } from '../../editor/workspace';
import type { BookContents } from '../../model/book';
import { addRecords, makeChange, type ChangeKind, type Step } from '../../model/change';
import { folderTitle, type Folder, type FolderNode } from '../../model/folder';
import type { Id } from '../../model/ids';
import {
  dissolveFolder,
  moveFolder,
  nextPlace,
  removeFolder,
  switchedByMove,
  switchedText,
  type Beside,
} from '../../model/edits/organise';
import { m, sentences, type Message } from '../../model/words/message';
import { asMenuAction, type Command } from '../kit/command';
import type { MenuAction } from '../kit/Menu';
import { askForName } from '../kit/NameDialog';
import { t } from '../kit/words';

function changeFolders(
  editor: Editor,
  label: Message,
  steps: (contents: BookContents) => Step[],
  announce?: Message,
  kind?: ChangeKind,
): void {
  const contents = openContents(editor);
  if (contents) commit(editor, makeChange(label, steps(contents), kind), { announce });
}

export function addFolder(editor: Editor, parentId?: Id): void {
  askForName(editor, {
    title: t('New folder'),
    action: t('Create'),
    onName: (name) =>
      changeFolders(editor, m('New folder'), (contents) => [
        addRecords('folders', [
          { id: newId(), bookId: contents.book.id, parentId, name, place: nextPlace(contents) },
        ]),
      ]),
  });
}

export function relocateFolder(
  editor: Editor,
  folder: Folder,
  parentId: Id | undefined,
  beside?: Beside,
): void {
  const contents = openContents(editor);
  if (!contents) return;
  const name = folderTitle(folder);
  const switched = switchedText(switchedByMove(contents, { folder }, parentId));
  commit(editor, makeChange(m('Move “{name}”', { name }), moveFolder(contents, folder, parentId, beside)), {
    announce: switched && sentences(m('Moved “{name}”.', { name }), switched),
  });
}

interface FolderCommand extends Pick<Command, 'id' | 'label' | 'icon' | 'focus'> {
  applies?: (folder: Folder) => boolean;
  act: (editor: Editor, folder: Folder) => void;
}

function switching(state: 'on' | 'off'): FolderCommand {
  const off = state === 'off' || undefined;
  return {
    id: `folder.switch-${state}`,
    label: off ? m('Switch off') : m('Switch on'),
    icon: Power,
    focus: 'unchanged',
    applies: (folder) => !folder.off !== !off,
    act(editor, folder) {
      const name = folderTitle(folder);
      const label = off ? m('Switch off “{name}”', { name }) : m('Switch on “{name}”', { name });
      commitEdit(editor, label, 'folders', folder, { off });
    },
  };
}

const ON_A_FOLDER: readonly FolderCommand[] = [
  {
    id: 'folder.new-inside',
    label: m('New folder inside'),
    icon: FolderPlus,
    focus: 'dialog',
    act: (editor, { id }) => addFolder(editor, id),
  },
  {
    id: 'folder.rename',
    label: m('Rename'),
    icon: PenLine,
    focus: 'dialog',
    act: (editor, folder) =>
      askForName(editor, {
        title: t('Rename folder'),
        action: t('Rename'),
        name: folder.name,
        onName: (name) =>
          commitEdit(editor, m('Rename “{name}”', { name: folderTitle(folder) }), 'folders', folder, {
            name,
          }),
      }),
  },
  switching('off'),
  switching('on'),
  {
    id: 'folder.move-to-top',
    label: m('Move to the top level'),
    icon: ArrowUpToLine,
    focus: 'unchanged',
    applies: ({ parentId }) => parentId !== undefined,
    act: (editor, folder) => relocateFolder(editor, folder, undefined),
  },
  {
    id: 'folder.dissolve',
    label: m('Delete, keeping its entries'),
    icon: FolderMinus,
    focus: 'unchanged',
    act: (editor, folder) =>
      changeFolders(
        editor,
        m('Delete “{name}”', { name: folderTitle(folder) }),
        (contents) => dissolveFolder(contents, folder),
        folder.off
          ? m('Deleted “{name}”; its entries moved up, and stay switched off', { name: folderTitle(folder) })
          : m('Deleted “{name}”; its entries moved up', { name: folderTitle(folder) }),
      ),
  },
  {
    id: 'folder.delete',
    label: m('Delete with its entries'),
    icon: Trash2,
    focus: 'view',
    act: (editor, folder) =>
      changeFolders(
        editor,
        m('Delete “{name}”', { name: folderTitle(folder) }),
        (contents) => removeFolder(contents, folder.id),
        m('Deleted “{name}” with its entries', { name: folderTitle(folder) }),
        'bulk',
      ),
  },
];

/** What can be done to a folder: the open one from the palette, any other from its row. */
function commandsFor(which: (editor: Editor) => Folder | undefined): Command[] {
  return ON_A_FOLDER.map(({ applies = () => true, act, ...described }) => ({
    ...described,
    available(editor) {
      const folder = which(editor);
      return folder !== undefined && applies(folder);
    },
    run(editor) {
      const folder = which(editor);
      if (folder) act(editor, folder);
    },
  }));
}

/** The menu on a folder's row, which has only the switch that would change it. */
export function folderActions(editor: Editor, { folder }: FolderNode): MenuAction[] {
  return commandsFor(() => folder)
    .filter(({ id }) => id !== `folder.switch-${folder.off ? 'off' : 'on'}`)
    .map((command) => asMenuAction(editor, command));
}

export const OPEN_FOLDER_COMMANDS: readonly Command[] = commandsFor(shownFolder);

export const FOLDER_COMMANDS: readonly Command[] = [
  {
    id: 'folder.new',
    label: m('New folder'),
    focus: 'dialog',
    icon: FolderPlus,
    available: (editor) => openContents(editor) !== undefined,
    run: (editor) => addFolder(editor),
  },
];
