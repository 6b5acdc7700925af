import { editorStore, remembered, type Editor } from '../../editor/editor';

export const testTabStore = remembered('test-tab', { id: 'result' });

export type TimelineView = 'picture' | 'never' | 'always' | 'costliest' | 'odds';

export const timelineViewStore = editorStore<{ view: TimelineView }>(() => ({ view: 'picture' }));

export const USUAL_RUNS = 1000;

export function showOdds(editor: Editor): void {
  timelineViewStore(editor).setState({ view: 'odds' });
  testTabStore(editor).setState({ id: 'timeline' });
}
