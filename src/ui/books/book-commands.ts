import { BookPlus, Combine, Copy, Lightbulb, PenLine, Split, Trash2 } from 'lucide-react';
import type { Book } from '../../model/book';
import { reportFailure } from '../kit/toasts';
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
  { label: 'New book', icon: BookPlus, run: () => startBook() },
  { label: 'New world', icon: OWNER_KINDS.world.icon, run: startWorld },
  { label: 'New character', icon: OWNER_KINDS.character.icon, run: () => startPerson('character') },
  { label: 'New persona', icon: OWNER_KINDS.persona.icon, run: () => startPerson('persona') },
  { label: 'Open the sample', icon: Lightbulb, run: () => void openSample().catch(reportFailure) },
];

/** What can be done to a book: the open one from the palette, any other from its row. */
export function commandsFor(which: () => Book | undefined): Command[] {
  const command = (
    label: string,
    icon: Command['icon'],
    act: (book: Book) => Promise<void> | void,
    fewestBooks = 1,
  ): Command => ({
    label,
    icon,
    available: () => which() !== undefined && useWorkspace.getState().books.length >= fewestBooks,
    run() {
      const book = which();
      if (book) act(book)?.catch(reportFailure);
    },
  });
  return [
    command('Rename book', PenLine, renameBook),
    command('Duplicate book', Copy, ({ id }) => duplicate(id)),
    command(
      'Merge into another book…',
      Combine,
      async (book) => (await import('./MergeDialog')).askToMerge(book),
      2,
    ),
    command('Split book…', Split, async ({ id }) => (await import('./SplitDialog')).askToSplit(id)),
    command('Delete book', Trash2, ({ id }) => deleteBook(id)),
  ];
}

export const BOOK_COMMANDS: readonly Command[] = [
  ...NEW_COMMANDS,
  ...commandsFor(() => openContents()?.book),
];
