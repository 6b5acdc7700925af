import { useMemo, type ReactElement } from 'react';
import type { Choices } from '../../analysis/merge/changes';
import type { Merge } from '../../analysis/merge/merge';
import type { WorkIds } from '../../model/release';
import { TrialLine } from '../trial/TrialLine';

/** What the merge, as chosen, would do to the saved tests and the chosen chats. */
export function TestsVerdict({
  ids,
  merge,
  choices,
}: {
  ids: WorkIds;
  merge: Merge;
  choices?: Choices;
}): ReactElement {
  return <TrialLine ids={ids} steps={useMemo(() => merge.steps(choices), [merge, choices])} />;
}
