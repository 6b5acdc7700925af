import { BookPlus, Combine, Copy, Library, Lightbulb, PenLine, Split, Trash2 } from 'lucide-react';
import type { Editor } from '../../editor/editor';
import { navigationStore, openLibrary } from '../../editor/navigation';
import { withoutStandIn } from '../../editor/stand-in-book';
import { workspaceStore } from '../../editor/workspace';
import type { Book } from '../../model/book';
import { m } from '../../model/words/message';
import type { Command } from '../kit/command';
import { MY_APPS_COMMAND } from '../my-apps/my-apps-command';
import { libraryIsReadable } from '../storage/storage-commands';
import {
  deleteBook,
  duplicate,
  openSample,
  renameBook,
  startBook,
  startPersona,
  startWorld,
} from './book-actions';
import { OWNER_KINDS } from './owners';
import { startCard } from './start-card';

export const NEW_COMMANDS: readonly Command[] = [
  {
    id: 'character.new',
    label: m('New card'),
    focus: 'card',
    icon: OWNER_KINDS.character.icon,
    run: startCard,
  },
  {
    id: 'book.new',
    label: m('New book'),
    focus: 'dialog',
    icon: BookPlus,
    run: (editor) => startBook(editor),
  },
  { id: 'world.new', label: m('New world'), focus: 'dialog', icon: OWNER_KINDS.world.icon, run: startWorld },
  {
    id: 'persona.new',
    label: m('New persona'),
    focus: 'dialog',
    icon: OWNER_KINDS.persona.icon,
    run: startPersona,
  },
  { id: 'book.sample', label: m('Open the sample'), focus: 'table', icon: Lightbulb, run: openSample },
];

/** What can be done to a book: the open one from its name or the palette, any other from its tile. */
export function commandsFor(which: (editor: Editor) => Book | undefined): Command[] {
  const command = (
    described: Pick<Command, 'id' | 'label' | 'icon' | 'focus'>,
    act: (editor: Editor, book: Book) => Promise<void> | void,
    fewestBooks = 1,
  ): Command => ({
    ...described,
    available: (editor) =>
      which(editor) !== undefined && workspaceStore(editor).getState().books.length >= fewestBooks,
    run(editor) {
      const book = which(editor);
      return book && act(editor, book);
    },
  });
  return [
    command({ id: 'book.rename', label: m('Rename book'), icon: PenLine, focus: 'dialog' }, renameBook),
    command(
      { id: 'book.duplicate', label: m('Duplicate book'), icon: Copy, focus: 'table' },
      (editor, { id }) => duplicate(editor, id),
    ),
    command(
      { id: 'book.merge', label: m('Merge into another book…'), icon: Combine, focus: 'dialog' },
      async (editor, book) => (await import('./MergeDialog')).askToMerge(editor, book),
      2,
    ),
    command(
      { id: 'book.split', label: m('Split book…'), icon: Split, focus: 'dialog' },
      async (editor, { id }) => (await import('./SplitDialog')).askToSplit(editor, id),
    ),
    command({ id: 'book.delete', label: m('Delete book'), icon: Trash2, focus: 'view' }, (editor, { id }) =>
      deleteBook(editor, id),
    ),
  ];
}

/** They do not wait for the book to be read, so one that cannot be can still be renamed. */
export const OPEN_BOOK_COMMANDS = commandsFor((editor) => {
  const { bookId } = navigationStore(editor).getState();
  return withoutStandIn(workspaceStore(editor).getState()).books.find(({ id }) => id === bookId);
});

export const LIBRARY_COMMAND: Command = {
  id: 'library.open',
  label: m('Library'),
  focus: 'view',
  icon: Library,
  available: libraryIsReadable,
  run: openLibrary,
};

export const BOOK_COMMANDS: readonly Command[] = [
  LIBRARY_COMMAND,
  ...NEW_COMMANDS,
  MY_APPS_COMMAND,
  ...OPEN_BOOK_COMMANDS,
];
