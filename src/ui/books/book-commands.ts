import { BookPlus, Lightbulb } from 'lucide-react';
import { addRecords, makeChange } from '../../model/change';
import { newEntry } from '../../model/entry';
import { askForName } from '../kit/NameDialog';
import { openNewEntry } from '../entries/entry-actions';
import type { Command } from '../store/command';
import { commit } from '../store/commit';
import { openBook, useNavigation } from '../store/navigation';
import { newId } from '../store/workspace';

function createBook(name: string): void {
  const book = { id: newId(), name, revision: 0 };
  const entry = newEntry({ id: newId(), bookId: book.id, place: 0 });
  if (commit(makeChange('new book', [addRecords('books', [book]), addRecords('entries', [entry])])))
    openNewEntry(entry);
}

export function startBook(): void {
  askForName({ title: 'New book', action: 'Create', name: 'My lorebook', onName: createBook });
}

export async function openSample(): Promise<void> {
  const { sampleChange } = await import('../sample/sample');
  const { change, bookId, entryId } = sampleChange(newId);
  if (!commit(change)) return;
  openBook(bookId);
  useNavigation.setState({ entryId });
}

export const BOOK_COMMANDS: readonly Command[] = [
  { label: 'New book', icon: BookPlus, run: startBook },
  { label: 'Open the sample', icon: Lightbulb, run: () => void openSample() },
];
