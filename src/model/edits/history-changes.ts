// Changes to history itself. None of them can be undone.
import type { Change, HistoryStep } from '../change';
import type { Id } from '../ids';

function historyChange(label: string, step: HistoryStep): Change {
  return { label, kind: 'edit', steps: [], history: [step] };
}

export function checkpointAddition(id: Id, book: Id, name: string): Change {
  const records = [{ id, book, name, automatic: 0 }];
  return historyChange('add a checkpoint', { op: 'insert', table: 'checkpoints', records });
}

export function checkpointDeletion(id: Id): Change {
  return historyChange('delete a checkpoint', { op: 'delete', table: 'checkpoints', records: [{ id }] });
}

export function binDeletion(items: readonly Id[]): Change {
  const records = items.map((item) => ({ item }));
  return historyChange('delete from the bin', { op: 'delete', table: 'bin', records });
}
