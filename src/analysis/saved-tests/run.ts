import type { Rolls } from '../../activation/rolls';
import type { TokenCounter } from '../../activation/tokens';
import type { AppId } from '../../model/chat';
import type { Id } from '../../model/ids';
import type { Expectation, SavedTest } from '../../model/saved-test';
import { inEnglish } from '../../model/words/language';
import { m, type Words } from '../../model/words/message';
import { bookContents, type Workspace } from '../../model/workspace';
import type { Bench } from '../bench/bench';
import { labelsOf, type ChatTest } from '../bench/chat-test';
import { verdictOn } from '../bench/turn-report';
import { MIDDLE_ROLL } from './from-chat';

/** A saved test under one app. Its books must be loaded; any that has been deleted is passed over. */
export function underApp(workspace: Workspace, test: SavedTest, app: AppId, tokens?: TokenCounter): ChatTest {
  const books = test.books.flatMap(({ bookId, scope, primary, deliveries }) => {
    const contents = bookContents(workspace, bookId);
    return contents ? { contents, scope, primary, delivery: deliveries?.[app] } : [];
  });
  return {
    app,
    setup: {
      books,
      settings: test.settings?.[app],
      character: workspace.characters.find(({ id }) => id === test.characterId) ?? test.character,
      persona: workspace.personas.find(({ id }) => id === test.personaId) ?? test.persona,
      tokens,
      rolls: { kind: 'fixed', value: test.roll },
      timers: test.timers,
      variables: test.variables,
      regex: test.regex,
    },
    messages: test.messages,
    messageCount: test.messages.length,
    earlierTurns: test.earlierTurns,
  };
}

/** An expectation that some apps do not meet, for one reason. */
export interface Failure extends Expectation {
  /** Unset if the entry has been deleted. */
  bookId?: Id;
  apps: AppId[];
  reason: Words;
}

/** None for a test that passes. Give it the test as `followEntries` leaves it. */
export function failuresOf(
  bench: Bench,
  workspace: Workspace,
  test: SavedTest,
  tokens?: TokenCounter,
): Failure[] {
  const failures = new Map<string, Failure>();
  const entryIds = test.expectations.map(({ entryId }) => entryId);
  for (const app of test.apps) {
    const chatTest = underApp(workspace, test, app, tokens);
    const labelOf = labelsOf(chatTest, entryIds);
    const active = new Set(bench.turn(chatTest).active.map(({ id }) => id));
    for (const expectation of test.expectations) {
      const { entryId, fires } = expectation;
      const bookId = labelOf(entryId).bookId || undefined;
      if (bookId !== undefined && active.has(entryId) === fires) continue;
      const reason =
        bookId === undefined
          ? m('Restore it from the bin, or take it out of the test.')
          : verdictOn(bench, chatTest, entryId).text;
      const name = JSON.stringify([entryId, reason]);
      failures.set(name, {
        ...expectation,
        bookId,
        reason,
        apps: [...(failures.get(name)?.apps ?? []), app],
      });
    }
  }
  return Array.from(failures.values());
}

const MOST_SUGGESTED = 30;

/**
 * What a new test starts with: the entries that are active in its first app must fire. Unless the author chose the luck,
 * those that owe their place to it are left out, since the chat on the screen may have rolled otherwise.
 */
export function suggestExpectations(bench: Bench, test: ChatTest): Expectation[] {
  const activeWith = (rolls?: Rolls): Id[] =>
    bench.turn({ ...test, setup: { ...test.setup, rolls } }).active.map(({ id }) => id);
  const { rolls } = test.setup;
  const extremes: Rolls[] =
    rolls?.kind === 'fixed' && rolls.value === MIDDLE_ROLL ? [{ kind: 'pass' }, { kind: 'fail' }] : [];
  const others = extremes.map((extreme) => new Set(activeWith(extreme)));
  const ids = activeWith(rolls).filter((id) => others.every((active) => active.has(id)));
  return ids
    .map(labelsOf(test, ids))
    .filter(({ isFolder }) => !isFolder)
    .slice(0, MOST_SUGGESTED)
    .map(({ id, title }) => ({ entryId: id, title: inEnglish(title), fires: true }));
}
