// Changes to history itself. A deletion from it cannot be undone.
import type { Change, HistoryStep } from '../change';
import type { Id } from '../ids';
import { m, type Message } from '../words/message';

function historyChange(label: Message, step: HistoryStep): Change {
  return { label, kind: 'edit', steps: [], history: [step] };
}

export function checkpointAddition(id: Id, book: Id, name: string): Change {
  const records = [{ id, book, name, automatic: 0 }];
  return historyChange(m('Add a checkpoint'), { op: 'insert', table: 'checkpoints', records });
}

export function checkpointDeletion(id: Id): Change {
  return historyChange(m('Delete a checkpoint'), { op: 'delete', table: 'checkpoints', records: [{ id }] });
}

export function binDeletion(items: readonly Id[]): Change {
  const records = items.map((item) => ({ item }));
  return historyChange(m('Delete from the bin'), { op: 'delete', table: 'bin', records });
}
