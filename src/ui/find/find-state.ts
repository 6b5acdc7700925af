import { Replace } from 'lucide-react';
import type { Query } from '../../analysis/find/query';
import type { RecordHits } from '../../analysis/find/replace';
import { withTicks, type Ticks } from '../../analysis/find/ticks';
import { editorStore, type Editor } from '../../editor/editor';
import { navigationStore, openView, selectionStore } from '../../editor/navigation';
import type { Id } from '../../model/ids';
import { m } from '../../model/words/message';
import type { Command } from '../kit/command';

export type FindScope = 'selection' | 'book' | 'library';

interface FindState {
  query: Query;
  scope: FindScope;
  /** The entries that were chosen in the table when the view opened. Opening a hit does not change them. */
  chosen: ReadonlySet<Id>;
  ticks: Ticks;
  /** The Find box is to take the focus. */
  wantsFocus: boolean;
}

export const findStore = editorStore<FindState>(
  () => ({
    query: {
      text: '',
      replacement: '',
      parts: ['titles', 'keys', 'content'],
      matchCase: false,
      wholeWords: true,
      isPattern: false,
      keepCapitals: true,
    },
    scope: 'book',
    chosen: new Set(),
    ticks: new Map(),
    wantsFocus: false,
  }),
  (editor, store) => {
    function takeSelection(): void {
      const { ids } = selectionStore(editor).getState();
      const usual = store.getState().scope === 'library' ? 'library' : 'book';
      store.setState({ chosen: ids, scope: ids.size > 1 ? 'selection' : usual });
    }
    if (navigationStore(editor).getState().view === 'find') takeSelection();
    navigationStore(editor).subscribe(({ view, bookId }, before) => {
      if (view === 'find' && (before.view !== 'find' || bookId !== before.bookId)) takeSelection();
    });
  },
);

/** Ticks belong to the text that is sought, and outlast a change in anything else. */
export function editQuery(editor: Editor, patch: Partial<Query>): void {
  const { query, ticks } = findStore(editor).getState();
  findStore(editor).setState({ query: { ...query, ...patch }, ticks: 'text' in patch ? new Map() : ticks });
}

export function setTicks(editor: Editor, found: RecordHits, ticked: readonly boolean[]): void {
  const { ticks } = findStore(editor).getState();
  const { id } = found.record;
  findStore(editor).setState({ ticks: new Map(ticks).set(id, withTicks(found, ticked, ticks.get(id))) });
}

function openFind(editor: Editor): void {
  openView(editor, 'find');
  findStore(editor).setState({ wantsFocus: true });
}

/** Lists every place in the library that holds the text. */
export function findEverywhere(editor: Editor, text: string): void {
  openFind(editor);
  editQuery(editor, {
    text,
    parts: ['titles', 'keys', 'content'],
    matchCase: false,
    wholeWords: false,
    isPattern: false,
  });
  findStore(editor).setState({ scope: 'library' });
}

export const FIND_COMMAND: Command = {
  id: 'edit.find',
  label: m('Find and replace'),
  focus: 'find',
  icon: Replace,
  shortcuts: ['Mod+F', 'Mod+H'],
  available: (editor) => navigationStore(editor).getState().bookId !== undefined,
  run: openFind,
};
