import { remembered, type Editor } from '../../editor/editor';
import { watchChanges } from '../../editor/workspace';
import type { Id } from '../../model/ids';

/** When each book and character was made or imported in this browser. History has no row for that. */
export const arrivalsStore = remembered<Partial<Record<Id, number>>>('arrivals', {});

export function noteArrivals(editor: Editor): void {
  watchChanges(editor, ({ steps }) => {
    const known = arrivalsStore(editor).getState();
    const added = steps
      .flatMap((step): readonly { id: Id }[] =>
        step.op === 'add' && (step.table === 'books' || step.table === 'characters') ? step.records : [],
      )
      .filter(({ id }) => known[id] === undefined);
    const now = Date.now();
    if (added.length > 0)
      arrivalsStore(editor).setState(Object.fromEntries(added.map(({ id }) => [id, now])));
  });
}
