import type { ReactElement } from 'react';
import type { Id } from '../../model/ids';
import { m } from '../../model/words/message';
import { DifferenceCount } from '../compare/DifferenceCount';
import { showPasteDialog } from '../import/PasteDialog';
import { onDemand } from '../kit/on-demand';
import { SaveAsTest } from '../saved-tests/SaveAsTest';
import { BrokenCount, SavedTestsTab } from '../saved-tests/SavedTestsTab';
import { PromptTab } from '../tester/PromptTab';
import { ResultTab } from '../tester/ResultTab';
import { Tester, type TestTabList } from '../tester/Tester';

const TimelineTab = onDemand(async () => (await import('../timeline/TimelineTab')).TimelineTab);
const CompareTab = onDemand(async () => (await import('../compare/CompareTab')).CompareTab);

const TEST_TABS: TestTabList = [
  { id: 'result', label: m('Result'), View: ResultTab },
  { id: 'prompt', label: m('Prompt'), View: PromptTab },
  { id: 'timeline', label: m('Timeline'), View: TimelineTab },
  { id: 'compare', label: m('Compare apps'), View: CompareTab, Badge: DifferenceCount },
  { id: 'saved', label: m('Saved tests'), View: SavedTestsTab, Badge: BrokenCount },
];

/** The tester, with the parts that other features add to it. */
export function TestPane({ bookId }: { bookId: Id }): ReactElement {
  return <Tester bookId={bookId} tabs={TEST_TABS} actions={<SaveAsTest />} onPasteChat={showPasteDialog} />;
}
