import { create } from 'zustand';
import { invertChange, squashChanges, type Change } from '../../model/change';
import { showToast } from '../kit/toasts';
import { openBook, useNavigation, type Navigation } from './navigation';
import { tryToStore } from './try-to-store';
import { useLibrary, useWorkspace } from './workspace';

interface UndoStep {
  change: Change;
  /** Where the author was, so that an undo or a redo happens in sight. */
  at: Navigation;
}

export const useUndoSteps = create<{ done: UndoStep[]; undone: UndoStep[] }>(() => ({
  done: [],
  undone: [],
}));

useLibrary.subscribe(() => useUndoSteps.setState({ done: [], undone: [] }));

/** A change joins the step before if both are of one burst of typing. */
export function addUndoStep(step: UndoStep): void {
  const { change } = step;
  const { done } = useUndoSteps.getState();
  const last = done.at(-1);
  useUndoSteps.setState({
    done:
      change.burst !== undefined && last?.change.burst === change.burst
        ? done.with(-1, { ...last, change: squashChanges(last.change, change) })
        : [...done, step],
    undone: [],
  });
}

/** A chat's test options are edited outside undo, so a chat that is about to be removed is kept as it now is. */
function withPresentChats(change: Change): Change {
  const { chats } = useWorkspace.getState();
  const steps = change.steps.map((step) =>
    step.table === 'chats' && step.op !== 'edit'
      ? { ...step, records: step.records.map((chat) => chats.find(({ id }) => id === chat.id) ?? chat) }
      : step,
  );
  return { ...change, steps };
}

function travel(
  from: 'done' | 'undone',
  to: 'done' | 'undone',
  effect: (change: Change) => Change,
  verb: string,
): void {
  const steps = useUndoSteps.getState();
  const step = steps[from].at(-1);
  const here = useNavigation.getState();
  if (!step) return;
  const change = withPresentChats(step.change);
  if (!tryToStore(effect(change))) return;
  useUndoSteps.setState({ [from]: steps[from].slice(0, -1), [to]: [...steps[to], { change, at: here }] });
  if (step.at.bookId !== here.bookId) openBook(step.at.bookId);
  useNavigation.setState({ entryId: step.at.entryId });
  showToast({ text: `${verb}: ${change.label}` });
}

export function undo(): void {
  travel('done', 'undone', invertChange, 'Undone');
}

export function redo(): void {
  travel('undone', 'done', ({ label, steps }) => ({ label, steps, kind: 'redo' }), 'Redone');
}
