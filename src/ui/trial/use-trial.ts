import { useMemo } from 'react';
import type { Versions } from '../../analysis/improve/before-and-after';
import type { Answer, JobView } from '../../editor/answers';
import { workspaceStore } from '../../editor/workspace';
import type { Step } from '../../model/change';
import type { Id } from '../../model/ids';
import type { WorkIds } from '../../model/release';
import { useQuestion } from '../store/use-answer';
import { useEditor } from '../store/use-editor';
import { useCancellable } from '../store/use-job';
import { aboutChats, figuresOf, type Figures } from './improving';
import { testsAcross, type TestsAcross } from './run-saved-tests';

/** Gives the versions to compare. It is called again whenever the books change. Keep it the same object. */
export type GetVersions = () => Versions | Promise<Versions>;

/** Lets a run of clicks on a merge's choices end before anything is replayed. */
const PAUSE_MS = 200;

/** The present against some steps that are not committed. Keep `steps` the same object. */
export function useProposal(steps: readonly Step[]): GetVersions {
  return useMemo(() => () => ({ old: [], new: steps }), [steps]);
}

/** The figures of two versions on a book's chosen chats. Once it is not stale, no value means that there is no chat. */
export function useFigures(bookId: Id, getVersions: GetVersions): JobView<Figures | undefined> {
  const editor = useEditor();
  return useCancellable(
    useMemo(() => {
      const question = aboutChats<Figures | undefined>(editor, bookId, async (requests, asking) =>
        figuresOf(editor, requests, await getVersions(), asking),
      );
      return { ...question, delayMs: PAUSE_MS };
    }, [editor, bookId, getVersions]),
  );
}

/** The saved tests of a book and its card, on two versions. */
export function useTestsAcross(
  { bookId, characterId }: WorkIds,
  getVersions: GetVersions,
): Answer<TestsAcross> {
  const editor = useEditor();
  return useQuestion(
    useMemo(
      () => ({
        delayMs: PAUSE_MS,
        mostPauses: Infinity,
        reads() {
          const { tests, books, characters, personas } = workspaceStore(editor).getState();
          return [tests, books, characters, personas];
        },
        ask: async ({ signal }) => testsAcross(editor, { bookId, characterId }, await getVersions(), signal),
      }),
      [editor, bookId, characterId, getVersions],
    ),
  );
}
