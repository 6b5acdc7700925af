import { BookPlus, Combine, Copy, Lightbulb, PenLine, Split, Trash2 } from 'lucide-react';
import type { Book } from '../../model/book';
import type { Command } from '../store/command';
import { openContents } from '../store/open-book';
import { useWorkspace } from '../store/workspace';
import {
  deleteBook,
  duplicate,
  openSample,
  renameBook,
  startBook,
  startPerson,
  startWorld,
} from './book-actions';
import { OWNER_KINDS } from './owners';

export const NEW_COMMANDS: readonly Command[] = [
  { id: 'book.new', label: 'New book', focus: 'dialog', icon: BookPlus, run: () => startBook() },
  { id: 'world.new', label: 'New world', focus: 'dialog', icon: OWNER_KINDS.world.icon, run: startWorld },
  {
    id: 'character.new',
    label: 'New character',
    focus: 'dialog',
    icon: OWNER_KINDS.character.icon,
    run: () => startPerson('character'),
  },
  {
    id: 'persona.new',
    label: 'New persona',
    focus: 'dialog',
    icon: OWNER_KINDS.persona.icon,
    run: () => startPerson('persona'),
  },
  { id: 'book.sample', label: 'Open the sample', focus: 'table', icon: Lightbulb, run: openSample },
];

/** What can be done to a book: the open one from the palette, any other from its row. */
export function commandsFor(which: () => Book | undefined): Command[] {
  const command = (
    described: Pick<Command, 'id' | 'label' | 'icon' | 'focus'>,
    act: (book: Book) => Promise<void> | void,
    fewestBooks = 1,
  ): Command => ({
    ...described,
    available: () => which() !== undefined && useWorkspace.getState().books.length >= fewestBooks,
    run() {
      const book = which();
      return book && act(book);
    },
  });
  return [
    command({ id: 'book.rename', label: 'Rename book', icon: PenLine, focus: 'dialog' }, renameBook),
    command({ id: 'book.duplicate', label: 'Duplicate book', icon: Copy, focus: 'table' }, ({ id }) =>
      duplicate(id),
    ),
    command(
      { id: 'book.merge', label: 'Merge into another book…', icon: Combine, focus: 'dialog' },
      async (book) => (await import('./MergeDialog')).askToMerge(book),
      2,
    ),
    command({ id: 'book.split', label: 'Split book…', icon: Split, focus: 'dialog' }, async ({ id }) =>
      (await import('./SplitDialog')).askToSplit(id),
    ),
    command({ id: 'book.delete', label: 'Delete book', icon: Trash2, focus: 'view' }, ({ id }) =>
      deleteBook(id),
    ),
  ];
}

export const BOOK_COMMANDS: readonly Command[] = [
  ...NEW_COMMANDS,
  ...commandsFor(() => openContents()?.book),
];
