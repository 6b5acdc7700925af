import { outcomeText } from '../../analysis/problems/fix-outcome';
import { PROBLEM_KINDS, type Problem, type ProblemCode } from '../../analysis/problems/problem';
import { marksOf, withoutIgnoring, type ProblemMark } from '../../analysis/problems/problem-marks';
import { cardPatch, fixStep } from '../../analysis/problems/fix-edits';
import { askAnalyst, askWorker } from '../../editor/ask-workers';
import { commit } from '../../editor/commit';
import { appsInView, currentRequest } from '../../editor/current-test';
import { editorPart, type Editor } from '../../editor/editor';
import { reportFailure, showToast } from '../../editor/toasts';
import { newId, workspaceStore } from '../../editor/workspace';
import {
  addRecords,
  editRecords,
  makeChange,
  removeRecords,
  type Change,
  type Step,
} from '../../model/change';
import { entryTitle, type Entry } from '../../model/entry';
import type { Id } from '../../model/ids';
import { m, sentences, type Words } from '../../model/words/message';
import { showTrial } from '../trial/show-trial';
import { problemsStore } from './problem-state';

/** Those whose fix takes no guess at what the author wants. */
export function safelyFixable(problems: readonly Problem[]): Problem[] {
  return problems.filter(({ fix }) => fix && !fix.guess);
}

function fixingChange(editor: Editor, bookId: Id, problems: readonly Problem[]): Change {
  const entries = workspaceStore(editor).getState().entries[bookId] ?? [];
  const edits = problems.flatMap(({ fix }) => fix?.edits ?? []);
  const { characters } = workspaceStore(editor).getState();
  const cardEdits = problems.flatMap(({ fix }) => fix?.cardEdit ?? []);
  const cards = characters.filter(({ id }) => cardEdits.some(({ characterId }) => characterId === id));
  const steps = [
    fixStep(entries, edits),
    editRecords('characters', cards, (card) => cardPatch(card, cardEdits)),
  ];
  const label = m('Fix {count, plural, one {# problem} other {# problems}}', { count: problems.length });
  return makeChange(label, steps, edits.length > 1 ? 'bulk' : 'edit');
}

/** Leads with the entry's title, where the problems are all of that one entry. */
function naming(entries: readonly Entry[], problems: readonly Problem[], what: Words): Words {
  const ids = new Set(problems.flatMap(({ entryIds }) => entryIds));
  const entry = ids.size === 1 ? entries.find(({ id }) => ids.has(id)) : undefined;
  return entry ? m('{title}: {what}', { title: entryTitle(entry), what }) : what;
}

async function tryAndFix(editor: Editor, bookId: Id, problems: readonly Problem[]): Promise<void> {
  const request = currentRequest(editor);
  const entries = workspaceStore(editor).getState().entries[bookId];
  if (request?.bookId !== bookId || !entries) return;
  const change = fixingChange(editor, bookId, problems);
  if (change.steps.length === 0) return;
  const [outcome, effect] = await Promise.all([
    askAnalyst(editor, request, (remote) => remote.tryFixes(request, appsInView(editor), problems)),
    askWorker(editor, request, (remote) => remote.effect(request, change)),
  ]);
  if (workspaceStore(editor).getState().entries[bookId] !== entries)
    showToast(editor, {
      text: m('The book changed while the fix was being tried, so it was not made. Try again.'),
    });
  else if (outcome.mended === 0)
    showToast(editor, { text: m('The fix was tried and did not help, so nothing was changed.') });
  else {
    const told = naming(entries, problems, outcomeText(outcome, problems.length));
    commit(editor, change, { announce: sentences(told, effect) });
  }
}

const fixes = editorPart(() => ({ last: Promise.resolve() }));

/** Tries the fixes, makes them if they help, and says what they did. A call waits for the one before, which may leave it nothing to do. */
export function fixProblems(editor: Editor, bookId: Id, problems: readonly Problem[]): void {
  fixes(editor).last = fixes(editor)
    .last.then(() => tryAndFix(editor, bookId, problems))
    .catch((error) => reportFailure(editor, error));
}

export function showFixesTrial(editor: Editor, bookId: Id, problems: readonly Problem[]): void {
  const { label, steps } = fixingChange(editor, bookId, problems);
  showTrial(editor, { bookId, steps, action: { label, take: () => fixProblems(editor, bookId, problems) } });
}

function ignoring(bookId: Id, marks: readonly ProblemMark[]): Step {
  return addRecords(
    'ignores',
    marks.map((mark) => ({ id: newId(), bookId, ...mark })),
  );
}

export function ignoreProblem(editor: Editor, bookId: Id, problem: Problem): void {
  commit(editor, makeChange(m('Ignore a problem'), [ignoring(bookId, marksOf(problem))]), {
    announce: m('Ignored 1 problem'),
  });
}

/** Also those that are yet to come. */
export function ignoreCode(editor: Editor, bookId: Id, code: ProblemCode): void {
  const { title } = PROBLEM_KINDS[code];
  commit(editor, makeChange(m('Ignore “{title}”', { title }), [ignoring(bookId, [{ code }])]), {
    announce: m('“{title}” is ignored in this book', { title }),
  });
}

export function stopIgnoring(editor: Editor, bookId: Id, problems: readonly Problem[]): void {
  const own = workspaceStore(editor)
    .getState()
    .ignores.filter((ignore) => ignore.bookId === bookId);
  const { ended, added } = withoutIgnoring(own, problemsStore(editor).getState().ignored, problems);
  const label = m('Show {count, plural, one {# problem} other {# problems}} again', {
    count: problems.length,
  });
  commit(editor, makeChange(label, [removeRecords('ignores', ended), ignoring(bookId, added)]));
}
