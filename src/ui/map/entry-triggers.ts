import { useCallback } from 'react';
import type { EntryTriggers } from '../../analysis/triggers/entry-triggers';
import type { AnalysisQuestion } from '../../editor/ask-workers';
import type { Id } from '../../model/ids';
import { useAnalysisValue } from '../store/use-answer';

/** What an entry of the open book wakes and is woken by, for the chosen app. It lags a little behind the typing. */
export function useEntryTriggers(entryId: Id): EntryTriggers | undefined {
  const question: AnalysisQuestion<EntryTriggers> = useCallback(
    (remote, request) => remote.triggers(request, entryId),
    [entryId],
  );
  const value = useAnalysisValue(question);
  return value?.entryId === entryId ? value : undefined;
}
