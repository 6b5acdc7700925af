import { BookPlus, PenLine, Trash2 } from 'lucide-react';
import { moveFocus } from '../../editor/command';
import type { Editor } from '../../editor/editor';
import { openBook, viewInSight } from '../../editor/navigation';
import { reportFailure } from '../../editor/toasts';
import { deleteOwner, startBook } from '../books/book-actions';
import { commandsFor } from '../books/book-commands';
import { showOwner } from '../books/OwnerDialog';
import type { OwnerRef } from '../books/owners';
import { asMenuAction } from '../kit/command';
import type { MenuAction } from '../kit/Menu';
import { t } from '../kit/words';
import { deleteWorks } from './work-actions';
import type { Work } from './works';

export function showWork(editor: Editor, { id, book }: Work): void {
  if (!book) return showOwner(editor, { kind: 'character', id });
  openBook(editor, book.id, viewInSight(editor).layout);
  moveFocus(editor, 'table');
}

export function ownerActions(editor: Editor, owner: OwnerRef): MenuAction[] {
  const { kind } = owner;
  return [
    {
      label: kind === 'character' ? t('Edit the card') : t('Name and books…'),
      icon: PenLine,
      run: () => showOwner(editor, owner),
    },
    {
      label: t(
        '{kind, select, world {New book for this world} character {New book for this character} other {New book for this persona}}',
        { kind },
      ),
      icon: BookPlus,
      run: () => startBook(editor, owner),
    },
    {
      label: t(
        '{kind, select, world {Delete world, keeping its books} character {Delete character, keeping its books} other {Delete persona, keeping its books}}',
        { kind },
      ),
      icon: Trash2,
      run: () => deleteOwner(editor, owner),
    },
  ];
}

export function workActions(editor: Editor, work: Work): MenuAction[] {
  const { id, book, character, isBookShared } = work;
  const ownBook = isBookShared ? undefined : book;
  const ofBook = ownBook ? commandsFor(() => ownBook).map((command) => asMenuAction(editor, command)) : [];
  if (!character) return ofBook;
  const deleteAll = {
    label: t('Delete the card and its book'),
    icon: Trash2,
    run: () => void deleteWorks(editor, [work]).catch((error) => reportFailure(editor, error)),
  };
  return [...ofBook, ...ownerActions(editor, { kind: 'character', id }), ...(ownBook ? [deleteAll] : [])];
}
