// A chat's test options, a card's published version and the base of a linked file change with no undo step of their own.
import type { Change, Edit, Step } from '../model/change';
import type { Id } from '../model/ids';
import type { FileBase } from '../model/source';
import type { Workspace } from '../model/workspace';

interface Held {
  id: Id;
  fileBases?: readonly FileBase[];
}

function linkedBlob({ fileBases }: Partial<Held> = {}): Id | undefined {
  return fileBases?.find(({ linked }) => linked)?.blobId;
}

/** No undo takes a save out of the file, so the base that the save left must stay too. */
function sparingBases({ before, after, ...edit }: Edit<Held>): Edit<Held> {
  const without = ({ fileBases, ...fields }: Partial<Held>): Partial<Held> => fields;
  return { ...edit, before: without(before), after: without(after) };
}

/** A change that is about to be undone or redone, made to keep what has happened outside undo since. */
export function keepingLaterEdits(workspace: Workspace, change: Change, isUndo: boolean): Change {
  const steps = change.steps.map((step): Step => {
    const { table } = step;
    if (table !== 'chats' && table !== 'characters' && table !== 'books') return step;
    const present = new Map<Id, Held>(workspace[table].map((record) => [record.id, record]));
    if (step.op === 'edit') {
      const edits = (step.edits as readonly Edit<Held>[]).map((edit) =>
        linkedBlob(present.get(edit.id)) === linkedBlob(isUndo ? edit.after : edit.before)
          ? edit
          : sparingBases(edit),
      );
      return { ...step, edits } as Step;
    }
    if (step.op !== (isUndo ? 'add' : 'remove')) return step;
    // These are about to go, and must come back as they now are.
    return { ...step, records: step.records.map((record) => present.get(record.id) ?? record) } as Step;
  });
  return { ...change, steps };
}
