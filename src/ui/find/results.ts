import { useShallow } from 'zustand/react/shallow';
import { replaceChange, type EntryHits } from '../../analysis/find/replace';
import { afterReplacing, tickedOnly } from '../../analysis/find/ticks';
import type { Entry } from '../../model/entry';
import type { Id } from '../../model/ids';
import { counted } from '../../model/wording';
import { showToast } from '../kit/toasts';
import { commit } from '../store/commit';
import { useAnswer, type KeptAnswer } from '../store/use-answer';
import { loadBook, useWorkspace } from '../store/workspace';
import { useFind } from './find-state';
import { search, type Results } from './search';

/** In a book this large, a search waits for a pause in the typing. */
const LARGE_BOOK = 5000;
const PAUSE_MS = 250;

async function entriesInScope(bookId: Id): Promise<readonly Entry[]> {
  const { scope, chosen } = useFind.getState();
  const bookIds = scope === 'library' ? useWorkspace.getState().books.map(({ id }) => id) : [bookId];
  for (const id of bookIds) await loadBook(id);
  const { entries } = useWorkspace.getState();
  const all = bookIds.flatMap((id) => entries[id] ?? []);
  return scope === 'selection' ? all.filter(({ id }) => chosen.has(id)) : all;
}

/** The hits of the query in its scope, kept up to date with every edit. */
export function useResults(bookId: Id): KeptAnswer<Results | undefined> {
  const entries = useWorkspace((workspace) => workspace.entries);
  const asked = useFind(
    useShallow(({ query, scope, chosen }) => ({ bookId, query, scope, chosen, entries })),
  );
  const isBlank = asked.query.text === '';
  const answer = useAnswer(
    async (signal) => (isBlank ? undefined : search(asked.query, await entriesInScope(bookId), signal)),
    asked,
    (entries[bookId]?.length ?? 0) > LARGE_BOOK ? PAUSE_MS : 0,
  );
  return isBlank ? { waiting: false } : answer;
}

export function countHits(found: readonly EntryHits[]): number {
  return found.reduce((sum, { hits }) => sum + hits.length, 0);
}

/** It searches again first, which costs little, so that no hit is ever applied to a text that has since changed. */
export async function replaceTicked(bookId: Id): Promise<void> {
  const { query, ticks } = useFind.getState();
  const inScope = await entriesInScope(bookId);
  const searched = useWorkspace.getState().entries;
  const ticked = tickedOnly((await search(query, inScope)).found, ticks);
  if (useWorkspace.getState().entries !== searched)
    return showToast({ text: 'The text changed during the search, so nothing was replaced. Try again.' });
  const change = replaceChange(query, ticked);
  if (change.steps.length === 0) return showToast({ text: 'That changes nothing.' });
  const announce = `Replaced ${counted(countHits(ticked), 'hit')} in ${counted(ticked.length, 'entry')}`;
  if (commit(change, { announce })) useFind.setState({ ticks: afterReplacing(ticked, ticks) });
}
