import { startingVariables } from '../../activation/macros/variables';
import { EntryNames, type NamedBook } from '../../activation/scenario/entry-names';
import { messageCounts, type Scenario, type ScenarioTurn } from '../../activation/scenario/scenario';
import { characterOf } from '../../activation/scenario/set-up';
import { fileStem } from '../../formats/file-names';
import { bookTitle, type Book } from '../../model/book';
import { addBooks } from '../../model/edits/book-changes';
import { addRecords, type Step } from '../../model/change';
import { entryTitle } from '../../model/entry';
import type { Id, NewId } from '../../model/ids';
import { sameJson } from '../../model/json';
import { Refusal, wordsOf } from '../../model/refusal';
import { testedCharacterSchema, type Expectation, type SavedTest } from '../../model/saved-test';
import { inEnglish } from '../../model/words/language';
import { m, sentences, type Words } from '../../model/words/message';
import { applyChange, bookContents, type Workspace } from '../../model/workspace';
import { exportedRowIds } from './exported-rows';
import type { HeldBook, ReadScenario, ReadScenarios } from './read-scenarios';
import { chatOfTest } from './to-chat';

/** The library's book that a scenario's `path` stands for: the latest from a file of that name, or else of that title. */
export function bookAtPath(
  books: readonly Book[],
  { name, path = '' }: { name: string; path?: string },
): Book | undefined {
  const stem = fileStem(path);
  return (
    books.findLast(({ source }) => source && fileStem(source.fileName) === stem) ??
    books.findLast((book) => [name, stem].includes(inEnglish(bookTitle(book))))
  );
}

function booksOf(
  scenario: ReadScenario,
  heldBooks: readonly HeldBook[],
  workspace: Workspace,
): (HeldBook & NamedBook)[] {
  return scenario.books.map((book) => {
    const { name, path = '', held } = book;
    const heldBook = heldBooks[held ?? -1];
    if (heldBook) return { name, ...heldBook };
    const contents = bookContents(workspace, bookAtPath(workspace.books, book)?.id ?? '');
    if (!contents)
      throw new Refusal(m('Its book “{path}” is not in the library. Import that file with it.', { path }));
    return { name, contents, rowIds: exportedRowIds(contents) };
  });
}

function expectationsOf(turn: ScenarioTurn, books: readonly NamedBook[], names: EntryNames): Expectation[] {
  const ids = (list: readonly string[] = []): Id[] => list.map((name) => names.idOf(name));
  const said = new Map(
    Object.entries({ ...turn.text, ...turn.mustSay }).map(([name, words]) => [names.idOf(name), words]),
  );
  const must = new Set([...ids(turn.must), ...ids(turn.active), ...said.keys()]);
  const mustNot = new Set(ids(turn.mustNot));
  const entries = new Set(books.flatMap(({ contents }) => contents.entries));
  return Array.from(entries).flatMap((entry) => {
    const expect = (fires: boolean): Expectation => ({
      entryId: entry.id,
      title: inEnglish(entryTitle(entry)),
      fires,
      ...(fires && said.get(entry.id) && { words: said.get(entry.id) }),
    });
    const isUnwanted = mustNot.has(entry.id) || (turn.active !== undefined && !must.has(entry.id));
    return [...(must.has(entry.id) ? [expect(true)] : []), ...(isUnwanted ? [expect(false)] : [])];
  });
}

function asTexts(given: Scenario['variables']): SavedTest['variables'] {
  const { local, global } = startingVariables(given);
  return (
    given && {
      local: given.local && Object.fromEntries(local),
      global: given.global && Object.fromEntries(global),
    }
  );
}

function expectedValuesOf({ variables, mustHold }: ScenarioTurn): SavedTest['expectedValues'] {
  const values = (['local', 'global'] as const).flatMap((scope) =>
    Object.entries({ ...variables?.[scope], ...mustHold?.[scope] }).map(([name, value]) => ({
      scope,
      name,
      value: String(value),
    })),
  );
  return values.length > 0 ? values : undefined;
}

/** Names that are made here are stored as text, in the author's language. */
type Say = (words: Words) => string;

type UnnamedTest = Omit<SavedTest, 'id'>;

/** A test for each turn that expects entries, or for the last if none does. */
function testsOf(
  scenario: ReadScenario,
  heldBooks: readonly HeldBook[],
  workspace: Workspace,
  say: Say,
): UnnamedTest[] {
  const { app, chat, user, settings } = scenario;
  const books = booksOf(scenario, heldBooks, workspace);
  const names = new EntryNames(books);
  const [home] = books;
  if (!home) throw new Refusal(m('It has no book.'));
  const turns = messageCounts(scenario).map((messages, index) => ({
    index,
    messages,
    expectations: expectationsOf(scenario.turns[index] ?? {}, books, names),
    expectedValues: expectedValuesOf(scenario.turns[index] ?? {}),
  }));
  const expecting = turns.filter(
    ({ expectations, expectedValues }) => expectations.length > 0 || expectedValues,
  );
  const timers = Object.entries(scenario.timers ?? {}).map(([name, { sticky = 0, cooldown = 0 }]) => ({
    entryId: names.idOf(name),
    sticky,
    cooldown,
  }));
  const character = characterOf(scenario) ?? books.find((book) => book.character)?.character;
  return (expecting.length > 0 ? expecting : turns.slice(-1)).map(({ index, messages, ...expected }) => ({
    name:
      expecting.length > 1
        ? say(m('{name}, turn {number, number}', { name: scenario.name, number: index + 1 }))
        : scenario.name,
    bookId: home.contents.book.id,
    apps: [app],
    books: scenario.books.map(({ scope, primary, delivery }, place) => ({
      bookId: books[place]?.contents.book.id ?? '',
      scope,
      primary,
      deliveries: delivery === undefined ? undefined : { [app]: delivery },
    })),
    character: testedCharacterSchema.parse(character ?? { name: 'Character' }),
    persona: { name: user?.name ?? 'User', description: user?.persona },
    messages: chat.slice(0, messages),
    earlierTurns: turns.slice(0, index).map((turn) => turn.messages),
    settings: settings && { [app]: settings },
    tokenizer: scenario.tokenizer,
    timers: timers.length > 0 ? timers : undefined,
    variables: asTexts(scenario.variables),
    regex: scenario.regex,
    roll: scenario.roll,
    expectations: expected.expectations,
    expectedValues: expected.expectedValues,
  }));
}

/** An export writes a scenario for each of a test's apps. This makes them one test again. */
function joinApps(tests: readonly UnnamedTest[]): UnnamedTest[] {
  const joined = new Map<string, UnnamedTest>();
  tests.forEach((test, index) => {
    const { apps, settings, books, variables, regex, ...shared } = test;
    const name = JSON.stringify([shared, books.map(({ deliveries, ...book }) => book)]);
    const twin = joined.get(name);
    // An app that does not read these two is written without them.
    const agree = (one?: object, other?: object): boolean => !one || !other || sameJson(one, other);
    const isTwin = twin && agree(twin.variables, variables) && agree(twin.regex, regex);
    if (!isTwin || twin.apps.some((app) => apps.includes(app))) joined.set(twin ? String(index) : name, test);
    else
      joined.set(name, {
        ...twin,
        apps: [...twin.apps, ...apps],
        settings: { ...twin.settings, ...settings },
        variables: twin.variables ?? variables,
        regex: twin.regex ?? regex,
        books: books.map((book, place) => ({
          ...book,
          deliveries: { ...twin.books[place]?.deliveries, ...book.deliveries },
        })),
      });
  });
  return Array.from(joined.values());
}

/** The library's books that the scenarios name by path must be loaded. */
export function testsOfScenarios(
  { scenarios, heldBooks }: ReadScenarios,
  workspace: Workspace,
  newId: NewId,
  say: Say,
): SavedTest[] {
  const tests = scenarios.flatMap((scenario) => {
    try {
      return testsOf(scenario, heldBooks, workspace, say);
    } catch (error) {
      throw new Refusal(
        sentences(m('The scenario “{name}” cannot be imported.', { name: scenario.name }), wordsOf(error)),
      );
    }
  });
  return joinApps(tests).map((test) => ({ ...test, id: newId() }));
}

/** Adds the books that the file holds, bound to nothing so that no other chat sees them; its tests; and the first one's chat. */
export function scenarioImport(
  read: ReadScenarios,
  workspace: Workspace,
  newId: NewId,
  say: Say,
): { steps: Step[]; bookId?: Id; chatId?: Id } {
  const tests = testsOfScenarios(read, workspace, newId, say);
  const taken = new Set(workspace.books.map((book) => say(bookTitle(book))));
  const books = read.heldBooks.map(({ contents }) => {
    const title = say(bookTitle(contents.book));
    return taken.has(title)
      ? { ...contents, book: { ...contents.book, name: say(m('{title} (from a test)', { title })) } }
      : contents;
  });
  const steps = [...addBooks(books), addRecords('tests', tests)];
  const [first] = tests;
  if (!first) return { steps };
  const opened = chatOfTest(applyChange(workspace, { steps }), first, first.apps[0], newId);
  return { steps: [...steps, ...opened.steps], bookId: first.bookId, chatId: opened.chat.id };
}
