import type { Remote } from 'comlink';
import { useCallback } from 'react';
import { testedBookIds } from '../../analysis/bench/cast';
import type { TestRequest } from '../../analysis/bench/chat-test';
import type { Editor } from '../../editor/editor';
import { mirroredWorker } from '../../editor/workers';
import { loadBook, loadMessages, workspaceStore } from '../../editor/workspace';
import type { Needs } from '../../workers/mirror-line';
import type { TestCalls } from '../../workers/test-worker';
import { useEditor } from '../store/use-editor';
import { isStoredChat, refreshTest } from './current-test';
import { useLiveAnswer, type LiveAnswer } from './follow-test';

const worker = mirroredWorker<TestCalls>(
  () =>
    new Worker(new URL('../../workers/test-worker.ts', import.meta.url), { type: 'module', name: 'test' }),
);

/** Loads the open book, and the books and the messages of a test, and names them for a worker's call. */
export async function loadTest(editor: Editor, { bookId, chat }: TestRequest): Promise<Needs> {
  const books = [...new Set([bookId, ...testedBookIds(workspaceStore(editor).getState(), chat)])];
  const chats = isStoredChat(chat) ? [chat.id] : [];
  await Promise.all([
    ...books.map((bookId) => loadBook(editor, bookId)),
    ...chats.map((chatId) => loadMessages(editor, chatId)),
  ]);
  return { books, chats };
}

export type TestQuestion<T> = (remote: Remote<TestCalls>, request: TestRequest) => Promise<T>;

export async function askWorker<T>(
  editor: Editor,
  request: TestRequest,
  question: TestQuestion<T>,
): Promise<T> {
  return worker(editor).call(await loadTest(editor, request), (remote) => question(remote, request));
}

export function tryTestAgain(editor: Editor): void {
  worker(editor).restart();
  refreshTest(editor);
}

/** The test worker's live answer. Keep `question` the same object, as `useCallback` does. */
export function useTestAnswer<T>(question: TestQuestion<T>): LiveAnswer<T> {
  const editor = useEditor();
  return useLiveAnswer(useCallback((request) => askWorker(editor, request, question), [editor, question]));
}
