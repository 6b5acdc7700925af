import { ArrowUpToLine, FolderMinus, FolderPlus, PenLine, Power, Trash2 } from 'lucide-react';
import { commit, commitEdit } from '../../editor/commit';
import type { Editor } from '../../editor/editor';
import { openContents } from '../../editor/open-book';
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
} from '../../model/organise';
import { quoted } from '../../model/wording';
import type { Command } from '../kit/command';
import type { MenuAction } from '../kit/Menu';
import { askForName } from '../kit/NameDialog';

function changeFolders(
  editor: Editor,
  label: string,
  steps: (contents: BookContents) => Step[],
  announce?: string,
  kind?: ChangeKind,
): void {
  const contents = openContents(editor);
  if (contents) commit(editor, makeChange(label, steps(contents), kind), { announce });
}

export function addFolder(editor: Editor, parentId?: Id): void {
  askForName(editor, {
    title: 'New folder',
    action: 'Create',
    onName: (name) =>
      changeFolders(editor, 'new folder', (contents) => [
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
  const name = quoted(folderTitle(folder));
  const switched = switchedText(switchedByMove(contents, { folder }, parentId));
  commit(editor, makeChange(`move ${name}`, moveFolder(contents, folder, parentId, beside)), {
    announce: switched && `Moved ${name}${switched}`,
  });
}

export function folderActions(editor: Editor, { folder }: FolderNode): MenuAction[] {
  const name = quoted(folderTitle(folder));
  const state = folder.off ? 'on' : 'off';
  const rename = (newName: string): boolean =>
    commitEdit(editor, `rename ${name}`, 'folders', folder, { name: newName });
  return [
    { label: 'New folder inside', icon: FolderPlus, run: () => addFolder(editor, folder.id) },
    {
      label: 'Rename',
      icon: PenLine,
      run: () =>
        askForName(editor, { title: 'Rename folder', action: 'Rename', name: folder.name, onName: rename }),
    },
    {
      label: `Switch ${state}`,
      icon: Power,
      run: () =>
        commitEdit(editor, `switch ${state} ${name}`, 'folders', folder, {
          off: folder.off ? undefined : true,
        }),
    },
    {
      label: 'Move to the top level',
      icon: ArrowUpToLine,
      disabled: folder.parentId === undefined,
      run: () => relocateFolder(editor, folder, undefined),
    },
    {
      label: 'Delete, keeping its entries',
      icon: FolderMinus,
      run: () =>
        changeFolders(
          editor,
          `delete ${name}`,
          (contents) => dissolveFolder(contents, folder),
          `Deleted ${name}; its entries moved up${folder.off ? ', and stay switched off' : ''}`,
        ),
    },
    {
      label: 'Delete with its entries',
      icon: Trash2,
      run: () =>
        changeFolders(
          editor,
          `delete ${name}`,
          (contents) => removeFolder(contents, folder.id),
          `Deleted ${name} with its entries`,
          'bulk',
        ),
    },
  ];
}

export const FOLDER_COMMANDS: readonly Command[] = [
  {
    id: 'folder.new',
    label: 'New folder',
    focus: 'dialog',
    icon: FolderPlus,
    available: (editor) => openContents(editor) !== undefined,
    run: (editor) => addFolder(editor),
  },
];
