import { valueAfter } from '../../activation/macros/variables';
import type { Rolls } from '../../activation/rolls';
import type { TokenCounter } from '../../activation/tokens';
import type { AppId } from '../../model/chat';
import type { Id } from '../../model/ids';
import type { Expectation, ExpectedValue, SavedTest } from '../../model/saved-test';
import { inEnglish } from '../../model/words/language';
import { m, type Words } from '../../model/words/message';
import { bookContents, type Workspace } from '../../model/workspace';
import type { Bench } from '../bench/bench';
import { labelsOf, type ChatTest } from '../bench/chat-test';
import { clipped } from '../bench/clipped';
import { valueSentence } from '../bench/sent-text';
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

interface UnmetEntry extends Expectation {
  /** Unset if the entry has been deleted. */
  bookId?: Id;
  /** It fired, but without its `words`. */
  lacksWords?: boolean;
}

type Unmet = (UnmetEntry | ExpectedValue) & { reason: Words };

/** An expectation that some apps do not meet, for one reason. */
export type Failure = Unmet & { apps: AppId[] };

const LONGEST_QUOTE = 200;

function unmetIn(
  bench: Bench,
  chatTest: ChatTest,
  { expectations, expectedValues = [] }: SavedTest,
): Unmet[] {
  const turn = bench.turn(chatTest);
  const active = new Set(turn.active.map(({ id }) => id));
  const labelOf = labelsOf(
    chatTest,
    expectations.map(({ entryId }) => entryId),
  );
  const entries = expectations.flatMap((expectation): Unmet | [] => {
    const { entryId, fires, words = '' } = expectation;
    const { bookId } = labelOf(entryId);
    if (!bookId)
      return {
        ...expectation,
        bookId: undefined,
        reason: m('Restore it from the bin, or take it out of the test.'),
      };
    if (active.has(entryId) !== fires)
      return { ...expectation, bookId, reason: verdictOn(bench, chatTest, entryId).text };
    const text = turn.expansion(entryId)?.text ?? '';
    if (!fires || text.includes(words)) return [];
    const reason = text.trim()
      ? m('It sent “{text}”.', { text: clipped(text, LONGEST_QUOTE) })
      : m('It sent no text.');
    return { ...expectation, bookId, lacksWords: true, reason };
  });
  const values = expectedValues.flatMap((expected): Unmet | [] => {
    const value = valueAfter(turn, expected.scope, expected.name);
    return value === expected.value
      ? []
      : { ...expected, reason: valueSentence({ name: expected.name, value }) };
  });
  return [...entries, ...values];
}

/** None for a test that passes. Give it the test as `followEntries` leaves it. */
export function failuresOf(
  bench: Bench,
  workspace: Workspace,
  test: SavedTest,
  tokens?: TokenCounter,
): Failure[] {
  const failures = new Map<string, Failure>();
  for (const app of test.apps) {
    for (const unmet of unmetIn(bench, underApp(workspace, test, app, tokens), test)) {
      const name = JSON.stringify(unmet);
      failures.set(name, { ...unmet, apps: [...(failures.get(name)?.apps ?? []), app] });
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
