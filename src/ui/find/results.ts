import { useShallow } from 'zustand/react/shallow';
import { replaceChange, type EntryHits } from '../../analysis/find/replace';
import { afterReplacing, tickedOnly } from '../../analysis/find/ticks';
import type { Answer } from '../../editor/answers';
import { commit } from '../../editor/commit';
import type { Editor } from '../../editor/editor';
import { showToast } from '../../editor/toasts';
import { loadBook, workspaceStore } from '../../editor/workspace';
import type { Entry } from '../../model/entry';
import type { Id } from '../../model/ids';
import { m } from '../../model/words/message';
import { useAnswer } from '../store/use-answer';
import { useEditor, useEditorStore } from '../store/use-editor';
import { findStore } from './find-state';
import { search, type Results } from './search';

/** In a book this large, a search waits for a pause in the typing. */
const LARGE_BOOK = 5000;
const PAUSE_MS = 250;

async function entriesInScope(editor: Editor, bookId: Id): Promise<readonly Entry[]> {
  const { scope, chosen } = findStore(editor).getState();
  const bookIds =
    scope === 'library'
      ? workspaceStore(editor)
          .getState()
          .books.map(({ id }) => id)
      : [bookId];
  for (const id of bookIds) await loadBook(editor, id);
  const { entries } = workspaceStore(editor).getState();
  const all = bookIds.flatMap((id) => entries[id] ?? []);
  return scope === 'selection' ? all.filter(({ id }) => chosen.has(id)) : all;
}

/** The hits of the query in its scope, kept up to date with every edit. */
export function useResults(bookId: Id): Answer<Results | undefined> {
  const editor = useEditor();
  const entries = useEditorStore(workspaceStore, (workspace) => workspace.entries);
  const asked = useEditorStore(
    findStore,
    useShallow(({ query, scope, chosen }) => ({ bookId, query, scope, chosen, entries })),
  );
  const isBlank = asked.query.text === '';
  const answer = useAnswer(
    async (signal) =>
      isBlank ? undefined : search(editor, asked.query, await entriesInScope(editor, bookId), signal),
    asked,
    (entries[bookId]?.length ?? 0) > LARGE_BOOK ? PAUSE_MS : 0,
  );
  return isBlank ? {} : answer;
}

export function countHits(found: readonly EntryHits[]): number {
  return found.reduce((sum, { hits }) => sum + hits.length, 0);
}

/** It searches again first, which costs little, so that no hit is ever applied to a text that has since changed. */
export async function replaceTicked(editor: Editor, bookId: Id): Promise<void> {
  const { query, ticks } = findStore(editor).getState();
  const inScope = await entriesInScope(editor, bookId);
  const searched = workspaceStore(editor).getState().entries;
  const ticked = tickedOnly((await search(editor, query, inScope)).found, ticks);
  if (workspaceStore(editor).getState().entries !== searched)
    return showToast(editor, {
      text: m('The text changed during the search, so nothing was replaced. Try again.'),
    });
  const change = replaceChange(query, ticked);
  if (change.steps.length === 0) return showToast(editor, { text: m('That changes nothing.') });
  const announce = m(
    'Replaced {hits, plural, one {# hit} other {# hits}} in {count, plural, one {# entry} other {# entries}}',
    { hits: countHits(ticked), count: ticked.length },
  );
  if (commit(editor, change, { announce }))
    findStore(editor).setState({ ticks: afterReplacing(ticked, ticks) });
}
