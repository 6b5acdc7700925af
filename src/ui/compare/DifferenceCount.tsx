import { useEffect, type ReactElement } from 'react';
import { Chip } from '../kit/Chip';
import { rich } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { testTabStore } from '../tester/chosen-tab';
import { comparisonStore, feedComparison, useComparedApps } from './compared';

/** The tab's badge. It is always on the page, so it is also what keeps the comparison up to date. */
export function DifferenceCount(): ReactElement | undefined {
  const editor = useEditor();
  const apps = useComparedApps();
  const isShown = useEditorStore(testTabStore, ({ id }) => id === 'compare');
  const count = useEditorStore(comparisonStore, ({ value }) => value?.differenceCount);
  useEffect(() => feedComparison(editor, apps, isShown), [editor, apps, isShown]);
  useEffect(() => () => comparisonStore(editor).setState({}, true), [editor]);
  if (!count) return undefined;
  return (
    <Chip tone="warn">
      {rich('{count, number}<unseen> {count, plural, one {difference} other {differences}}</unseen>', {
        count,
        unseen: (inside) => <span className="visually-hidden">{inside}</span>,
      })}
    </Chip>
  );
}
