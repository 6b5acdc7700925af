import type { TestRequest } from '../../analysis/bench/chat-test';
import type { MomentFixes } from '../../analysis/improve/moment-fixes';
import { FAILING_ROLL, PASSING_ROLL, testOfChat } from '../../analysis/saved-tests/from-chat';
import type { Question } from '../../editor/answers';
import { runJob } from '../../editor/ask-workers';
import { commit } from '../../editor/commit';
import type { Editor } from '../../editor/editor';
import { analysisWorker } from '../../editor/workers';
import { newId, workspaceStore } from '../../editor/workspace';
import { addRecords, makeChange, type Change } from '../../model/change';
import type { Chat } from '../../model/chat';
import { entryTitle, type Entry } from '../../model/entry';
import type { Id } from '../../model/ids';
import { Refusal } from '../../model/refusal';
import { testTitle, type SavedTest } from '../../model/saved-test';
import { m, sentences } from '../../model/words/message';
import type { Workspace } from '../../model/workspace';
import { aboutChats } from '../trial/improving';
import { loadBooksOf } from '../trial/run-saved-tests';

/** What the author says that an entry should have done at a message. */
export interface Wish {
  bookId: Id;
  chatId: Id;
  messageIndex: number;
  entryId: Id;
  fires: boolean;
  ownWord?: string;
}

export interface TriedMomentFixes extends MomentFixes {
  /** In the order that the turns refer to. */
  chats: Chat[];
}

/** Each fix is tried on all the chosen chats, of which the wish's must be one. */
export function aboutWish(editor: Editor, { bookId, chatId, ...moment }: Wish): Question<TriedMomentFixes> {
  return aboutChats<TriedMomentFixes>(editor, bookId, async (requests, { signal, soFar }) => {
    const chats = requests.map((request) => request.chat);
    const chat = chats.findIndex(({ id }) => id === chatId);
    const fixes = await runJob<MomentFixes>(
      editor,
      requests,
      (remote, onSlice) => remote.momentFixes(onSlice, requests, { ...moment, chat }),
      { signal, soFar: (_, share) => soFar(undefined, share) },
    );
    return { ...fixes, chats };
  });
}

/** The saved test that asks this of the request's turn already. */
export function testOfMoment(
  { tests, messages }: Workspace,
  { chat, messageCount }: TestRequest,
  entryId: Id,
  fires: boolean,
): SavedTest | undefined {
  const said = messages[chat.id] ?? [];
  return tests.find(
    (test) =>
      test.messages.length === messageCount &&
      test.expectations.some((expected) => expected.entryId === entryId && expected.fires === fires) &&
      test.messages.every(({ content }, index) => content === said[index]?.content),
  );
}

/** A saved test has one roll for every draw, so it is given one under which the moment comes out as it did in its chat. */
async function withPassingRoll(editor: Editor, test: SavedTest, fix: Change | undefined): Promise<SavedTest> {
  const tests = [test.roll, PASSING_ROLL, FAILING_ROLL].map((roll) => ({ ...test, roll }));
  const passes = await analysisWorker(editor).call(await loadBooksOf(editor, [test]), (remote) =>
    remote.passesAfter(tests, fix?.steps ?? []),
  );
  return tests[passes.indexOf(true)] ?? test;
}

/** Makes the fix, if there is one, and keeps the request's turn as a saved test, in one undo step. */
export async function keepMoment(
  editor: Editor,
  request: TestRequest,
  entry: Entry,
  fires: boolean,
  fix?: Change,
): Promise<void> {
  const workspace = workspaceStore(editor).getState();
  const done = fix && m('Done: {fix}.', { fix: fix.label });
  if (testOfMoment(workspace, request, entry.id, fires)) {
    if (fix) commit(editor, fix, { announce: done });
    return;
  }
  const { say } = editor.host;
  const [title, copy] = [say(entryTitle(entry)), testOfChat(workspace, request, newId())];
  const [chat, number] = [copy.name, copy.messages.length];
  const name = fires
    ? m('{title} fires at message {number, number} of {chat}', { title, number, chat })
    : m('{title} stays out at message {number, number} of {chat}', { title, number, chat });
  const expectations = [{ entryId: entry.id, title, fires }];
  const test = await withPassingRoll(editor, { ...copy, name: say(name), expectations }, fix);
  if (workspaceStore(editor).getState().books !== workspace.books)
    throw new Refusal(m('The book changed while the fix was being tried, so it was not made. Try again.'));
  const steps = [...(fix?.steps ?? []), addRecords('tests', [test])];
  commit(editor, makeChange(fix?.label ?? m('Save a test'), steps), {
    announce: sentences(done, m('Saved the test “{name}”.', { name: testTitle(test) })),
  });
}
