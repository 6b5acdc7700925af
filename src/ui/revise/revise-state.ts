// What a revision keeps between copying and pasting, which a reload may come between.
import type { RevisionRequest } from '../../analysis/revise/request';
import type { TaskId } from '../../analysis/revise/tasks';
import { editorPart, editorStore, remembered, type Editor } from '../../editor/editor';
import { library, workspaceStore } from '../../editor/workspace';
import type { Id } from '../../model/ids';

interface ReviseForm {
  task: TaskId;
  /** Each task has its own, so that notes never go out as the wishes of another. */
  words: Partial<Record<TaskId, string>>;
  answer: string;
  /** The answer has been merged, so the next request clears it. */
  isMerged?: boolean;
}

export const EMPTY_FORM: ReviseForm = { task: 'shorten', words: {}, answer: '' };

/** By book. */
export const reviseFormsStore = remembered<Record<Id, ReviseForm>>('revise', {});

export function fillForm(editor: Editor, bookId: Id, patch: Partial<ReviseForm>): void {
  reviseFormsStore(editor).setState((forms) => ({ [bookId]: { ...EMPTY_FORM, ...forms[bookId], ...patch } }));
}

interface CopiedRequest extends RevisionRequest {
  bookId: Id;
  time: number;
}

const REQUESTS_NOTE = 'revision-requests';
const MOST_REQUESTS = 10;

/** Newest first. Several are kept, as an author may have a few chats going. */
export const copiedRequestsStore = editorStore<{ requests: readonly CopiedRequest[] }>(() => ({
  requests: [],
}));

async function storedRequests(editor: Editor): Promise<CopiedRequest[]> {
  return ((await library(editor).readNote(REQUESTS_NOTE)) as CopiedRequest[] | undefined) ?? [];
}

/** Resolves once the stored requests are in `copiedRequestsStore`. */
export const requestsLoaded = editorPart(async (editor): Promise<void> => {
  copiedRequestsStore(editor).setState({ requests: await storedRequests(editor) });
});

export async function keepRequest(editor: Editor, bookId: Id, request: RevisionRequest): Promise<void> {
  await requestsLoaded(editor);
  const bookIds = new Set(
    workspaceStore(editor)
      .getState()
      .books.map(({ id }) => id),
  );
  const others = copiedRequestsStore(editor)
    .getState()
    .requests.filter((other) => bookIds.has(other.bookId))
    .filter((other) => other.bookId !== bookId || other.mark !== request.mark);
  const requests = [{ ...request, bookId, time: Date.now() }, ...others].slice(0, MOST_REQUESTS);
  copiedRequestsStore(editor).setState({ requests });
  if (reviseFormsStore(editor).getState()[bookId]?.isMerged)
    fillForm(editor, bookId, { answer: '', isMerged: false });
  await library(editor).writeNote(REQUESTS_NOTE, requests);
}
