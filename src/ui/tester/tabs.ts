import type { ComponentType } from 'react';
import type { Id } from '../../model/ids';
import { CompareTab, DifferenceCount } from '../compare/CompareTab';
import { BrokenCount, SavedTestsTab } from '../saved-tests/SavedTestsTab';
import { TimelineTab } from '../timeline/TimelineTab';
import { PromptTab } from './PromptTab';
import { ResultTab } from './ResultTab';

/** A view of the current test, beside its chat. */
interface TestTab {
  id: string;
  label: string;
  View: ComponentType<{ bookId: Id }>;
  /** Shown after its label. */
  Badge?: ComponentType<{ bookId: Id }>;
}

export const TEST_TABS: readonly [TestTab, ...TestTab[]] = [
  { id: 'result', label: 'Result', View: ResultTab },
  { id: 'prompt', label: 'Prompt', View: PromptTab },
  { id: 'timeline', label: 'Timeline', View: TimelineTab },
  { id: 'compare', label: 'Compare apps', View: CompareTab, Badge: DifferenceCount },
  { id: 'saved', label: 'Saved tests', View: SavedTestsTab, Badge: BrokenCount },
];
