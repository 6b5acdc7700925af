import { useShallow } from 'zustand/react/shallow';
import type { Searched } from '../../analysis/find/find';
import { replaceChange, type RecordHits } from '../../analysis/find/replace';
import { afterReplacing, tickedOnly } from '../../analysis/find/ticks';
import type { Answer } from '../../editor/answers';
import { commit } from '../../editor/commit';
import type { Editor } from '../../editor/editor';
import { openCards } from '../../editor/open-card';
import { showToast } from '../../editor/toasts';
import { loadBook, workspaceStore } from '../../editor/workspace';
import type { Id } from '../../model/ids';
import type { WrittenRecord, WrittenTable } from '../../model/record-kinds';
import { sameItems } from '../../model/support/lists';
import { allOf, m, type Words } from '../../model/words/message';
import type { Workspace } from '../../model/workspace';
import { useAnswer } from '../store/use-answer';
import { useEditor, useEditorStore } from '../store/use-editor';
import { showTrial } from '../trial/show-trial';
import { findStore } from './find-state';
import { search, type Results } from './search';

/** In a book this large, a search waits for a pause in the typing. */
const LARGE_BOOK = 5000;
const PAUSE_MS = 250;

/** A book's scope has its cards too. */
async function recordsInScope(editor: Editor, bookId: Id): Promise<Searched[]> {
  const { scope, chosen } = findStore(editor).getState();
  const isLibrary = scope === 'library';
  const { books } = workspaceStore(editor).getState();
  const bookIds = books.flatMap(({ id }) => (isLibrary || id === bookId ? id : []));
  for (const id of bookIds) await loadBook(editor, id);
  const { entries, characters, personas } = workspaceStore(editor).getState();
  const of = (table: WrittenTable, records: readonly WrittenRecord[]): Searched[] =>
    records.map((record) => ({ table, record }));
  const lore = of(
    'entries',
    bookIds.flatMap((id) => entries[id] ?? []),
  );
  if (scope === 'selection') return lore.filter(({ record }) => chosen.has(record.id));
  return isLibrary
    ? [...of('characters', characters), ...of('personas', personas), ...lore]
    : [...of('characters', openCards(editor)), ...lore];
}

/** What a search reads. */
function textsOf({ entries, characters, personas }: Workspace): unknown[] {
  return [entries, characters, personas];
}

/** The hits of the query in its scope, kept up to date with every edit. */
export function useResults(bookId: Id): Answer<Results | undefined> {
  const editor = useEditor();
  const texts = useEditorStore(workspaceStore, useShallow(textsOf));
  const size = useEditorStore(workspaceStore, ({ entries }) => entries[bookId]?.length ?? 0);
  const asked = useEditorStore(
    findStore,
    useShallow(({ query, scope, chosen }) => ({ bookId, query, scope, chosen, texts })),
  );
  const isBlank = asked.query.text === '';
  const answer = useAnswer(
    async (signal) =>
      isBlank ? undefined : search(editor, asked.query, await recordsInScope(editor, bookId), signal),
    asked,
    size > LARGE_BOOK ? PAUSE_MS : 0,
  );
  return isBlank ? {} : answer;
}

export function countHits(found: readonly RecordHits[]): number {
  return found.reduce((sum, { hits }) => sum + hits.length, 0);
}

/** "1 card and 3 entries". */
export function placesOf(found: readonly RecordHits[]): Words {
  const countIn = (table: WrittenTable): number => found.filter((each) => each.table === table).length;
  const [cards, personas, count] = [countIn('characters'), countIn('personas'), countIn('entries')];
  return allOf(
    [
      cards > 0 && m('{cards, plural, one {# card} other {# cards}}', { cards }),
      personas > 0 && m('{personas, plural, one {# persona} other {# personas}}', { personas }),
      (count > 0 || found.length === 0) && m('{count, plural, one {# entry} other {# entries}}', { count }),
    ].filter((part) => part !== false),
  );
}

/**
 * It searches again first, which costs little, so that no hit is ever applied to a text that has since changed. With
 * `triesFirst` the author sees its figures, and then decides.
 */
export async function replaceTicked(editor: Editor, bookId: Id, triesFirst = false): Promise<void> {
  const { query, ticks } = findStore(editor).getState();
  const inScope = await recordsInScope(editor, bookId);
  const searched = textsOf(workspaceStore(editor).getState());
  const ticked = tickedOnly((await search(editor, query, inScope)).found, ticks);
  if (!sameItems(textsOf(workspaceStore(editor).getState()), searched))
    return showToast(editor, {
      text: m('The text changed during the search, so nothing was replaced. Try again.'),
    });
  const change = replaceChange(query, ticked);
  if (change.steps.length === 0) return showToast(editor, { text: m('That changes nothing.') });
  const announce = m('Replaced {hits, plural, one {# hit} other {# hits}} in {places}', {
    hits: countHits(ticked),
    places: placesOf(ticked),
  });
  function take(): void {
    if (commit(editor, change, { announce }))
      findStore(editor).setState({ ticks: afterReplacing(ticked, ticks) });
  }
  if (triesFirst) showTrial(editor, { bookId, steps: change.steps, action: { label: change.label, take } });
  else take();
}
