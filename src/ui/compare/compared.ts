import type { Remote } from 'comlink';
import { useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { APPS } from '../../activation/apps/descriptions';
import type { TestRequest } from '../../analysis/bench/chat-test';
import type { Comparison } from '../../analysis/compare/comparison';
import { followAnswer, type Answer, type Asking } from '../../editor/answers';
import { loadTests, runJob } from '../../editor/ask-workers';
import { aboutTest } from '../../editor/current-test';
import { editorStore, remembered, type Editor } from '../../editor/editor';
import { myAppsStore } from '../../editor/my-apps';
import { workspaceStore } from '../../editor/workspace';
import { APP_IDS, type AppId } from '../../model/chat';
import { allOf } from '../../model/words/message';
import type { AnalysisCalls } from '../../workers/analysis-calls';
import type { OnSlice } from '../../workers/jobs';
import { say } from '../kit/words';
import { useAppsInView } from '../store/chosen-chat';
import { useQuestion } from '../store/use-answer';
import { useEditor, useEditorStore } from '../store/use-editor';

/** The author's word on an app in the comparison itself, which beats whether it is one of theirs. */
export const leftOutAppsStore = remembered<Partial<Record<AppId, boolean>>>('apps-left-out', {});

/** The author's apps and the one being tested; or all, until they have said which are theirs. */
export function useComparedApps(): AppId[] {
  const inView = useAppsInView();
  const hasAnswered = useEditorStore(myAppsStore, ({ apps }) => apps.length > 0);
  return useEditorStore(
    leftOutAppsStore,
    useShallow((leftOut) => {
      const apps = APP_IDS.filter((app) => !(leftOut[app] ?? (hasAnswered && !inView.includes(app))));
      return apps.length > 0 ? apps : inView;
    }),
  );
}

export function appNames(apps: readonly AppId[], join = allOf): string {
  return say(join(apps.map((app) => APPS[app].name)));
}

export type AppsQuestion<T> = (
  remote: Remote<AnalysisCalls>,
  onSlice: OnSlice<T>,
  request: TestRequest,
  apps: AppId[],
) => Promise<T>;

/** The live answer to a question about the current test under the compared apps. Keep `question` the same object. */
export function useAppsAnswer<T>(question: AppsQuestion<T>): Answer<T> {
  const editor = useEditor();
  const apps = useComparedApps();
  return useQuestion(
    useMemo(() => {
      const ask = (request: TestRequest, { signal }: Asking<T>): Promise<T> =>
        runJob(editor, [request], (remote, onSlice) => question(remote, onSlice, request, apps), { signal });
      return { ...aboutTest(editor, ask), mostPauses: Infinity };
    }, [editor, question, apps]),
  );
}

/** Each app indexes the books and may replay the chat, so larger tests are compared only while the author is looking. */
const MOST_UNASKED = { entries: 5000, messages: 500 };

export const comparisonStore = editorStore<Answer<Comparison | undefined>>(() => ({}));

/** Keeps `comparisonStore` up to date. Returns how to stop. */
export function feedComparison(editor: Editor, apps: AppId[], isShown: boolean): () => void {
  async function compare(
    request: TestRequest,
    { signal }: Asking<Comparison | undefined>,
  ): Promise<Comparison | undefined> {
    const { books } = await loadTests(editor, [request]);
    const { entries, messages } = workspaceStore(editor).getState();
    const size = books.reduce((sum, id) => sum + (entries[id]?.length ?? 0), 0);
    const length = messages[request.chat.id]?.length ?? 0;
    if (!isShown && (size > MOST_UNASKED.entries || length > MOST_UNASKED.messages)) return undefined;
    return runJob<Comparison>(
      editor,
      [request],
      (remote, onSlice) => remote.compare(onSlice, request, apps),
      { signal },
    );
  }
  return followAnswer(editor, { ...aboutTest(editor, compare), mostPauses: Infinity }, (answer) =>
    comparisonStore(editor).setState(answer, true),
  );
}
