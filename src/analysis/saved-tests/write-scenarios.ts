import { deliveryFor } from '../../activation/app-description';
import type { CardCharacter } from '../../activation/app-rules';
import { APPS } from '../../activation/apps/descriptions';
import { turnsOf } from '../../activation/chat-window';
import type { ScenarioFile } from '../../activation/scenario/scenario';
import { cardExtras } from '../../formats/adapters/card-body';
import { deliver, type Target } from '../../formats/deliver';
import { exportBook } from '../../formats/export-book';
import { bookTitle, type Book, type BookContents } from '../../model/book';
import type { AppId } from '../../model/chat';
import { entryTitle } from '../../model/entry';
import { describeFormat, FORMATS, isPlainFormat } from '../../model/formats';
import type { Id } from '../../model/ids';
import type { Json } from '../../model/json';
import { addTo } from '../../model/support/lists';
import { Refusal } from '../../model/refusal';
import { testTitle, type SavedTest } from '../../model/saved-test';
import type { VariableScope } from '../../model/syntax/macro-tree';
import { inEnglish } from '../../model/words/language';
import { m } from '../../model/words/message';
import type { Workspace } from '../../model/workspace';
import { exportedRowIds } from './exported-rows';
import { underApp } from './run';

/** Its own format, unless that has no JSON, or no place for what an author can add to an entry. */
function targetOf({ source }: Book): Target {
  return !source || isPlainFormat(source.format) || FORMATS[source.format].isBare ? 'lorebook_v3' : 'same';
}

function fileOf(contents: BookContents): Json {
  const { bytes } = exportBook({
    contents,
    blobs: new Map(),
    format: targetOf(contents.book),
    container: 'json',
  });
  return JSON.parse(new TextDecoder().decode(bytes)) as Json;
}

/** By title, which survives reordering, wherever no other entry has that title. */
function entryNamesOf(contents: BookContents, bookName: string, isByPath: boolean): Map<Id, string> {
  const rowIds = isByPath
    ? exportedRowIds(contents)
    : deliver(contents, targetOf(contents.book)).rows.map(({ id }) => id);
  const names = new Map(rowIds.map((id, place) => [id, `${bookName}#${place}`]));
  if (isByPath && describeFormat(contents.book.source?.format).isBare) return names;
  const byTitle = new Map<string, Id[]>();
  for (const entry of contents.entries) addTo(byTitle, inEnglish(entryTitle(entry)), entry.id);
  byTitle.forEach(([id, ...others], title) => {
    if (id !== undefined && others.length === 0) names.set(id, `${bookName}:${title}`);
  });
  return names;
}

interface BookInScenario {
  name: string;
  entryNames: Map<Id, string>;
  place: { file: Json } | { path: string };
}

/** Writes each book once, however many scenarios hold it. */
function bookWriter(paths: ReadonlyMap<Id, string>): (contents: BookContents) => BookInScenario {
  const written = new Map<Id, BookInScenario>();
  return (contents) => {
    const { id } = contents.book;
    const known = written.get(id);
    if (known) return known;
    // In a scenario these two characters divide a book's name from its entry's, so the name must not hold them.
    const stem = inEnglish(bookTitle(contents.book)).replace(/[:#]/g, '-');
    const taken = new Set(Array.from(written.values(), (other) => other.name));
    let name = stem;
    for (let count = 2; taken.has(name); count++) name = `${stem} ${count}`;
    const path = paths.get(id);
    const place = path === undefined ? { file: fileOf(contents) } : { path };
    const book = { name, entryNames: entryNamesOf(contents, name, path !== undefined), place };
    written.set(id, book);
    return book;
  };
}

function cardFieldsOf(character: CardCharacter): ScenarioFile['character'] {
  const { name, nickname, description, personality, scenario } = character;
  const tags = character.inApp?.tagIds ?? character.tags;
  return {
    ...{ name, nickname, description, personality, scenario, tags },
    first_mes: character.firstMessage,
    alternate_greetings: character.alternateGreetings,
    mes_example: character.exampleMessages,
    system_prompt: character.systemPrompt,
    post_history_instructions: character.postHistoryInstructions,
    creator_notes: character.creatorNotes,
    character_version: character.version,
    ...cardExtras(character),
  };
}

function scenarioOf(
  workspace: Workspace,
  test: SavedTest,
  app: AppId,
  write: (contents: BookContents) => BookInScenario,
): ScenarioFile {
  const { books, character, persona, settings } = underApp(workspace, test, app).setup;
  const nameOf = (id: Id): string | undefined =>
    books.flatMap(({ contents }) => write(contents).entryNames.get(id) ?? [])[0];
  const named = (fires: boolean): string[] =>
    test.expectations
      .filter((expectation) => expectation.fires === fires)
      .map(({ entryId, title }) => {
        const name = nameOf(entryId);
        if (name !== undefined) return name;
        throw new Refusal(
          m('“{title}” has been deleted. Restore it, or take it out of the test “{test}”.', {
            title,
            test: testTitle(test),
          }),
        );
      });
  const timers = test.timers?.flatMap(({ entryId, ...counters }) => {
    const name = nameOf(entryId);
    return name === undefined ? [] : [[name, counters] as const];
  });
  // An empty `must` keeps the command from printing a turn that is only there to run the timers.
  const earlier = (test.earlierTurns ?? turnsOf(test.messages).slice(0, -1)).map((messages) => ({
    messages,
    must: [],
  }));
  const said = test.expectations.flatMap(({ entryId, fires, words }) =>
    fires && words ? [[nameOf(entryId) ?? '', words] as const] : [],
  );
  const held = (scope: VariableScope): Record<string, string> | undefined => {
    const values = test.expectedValues?.filter((expected) => expected.scope === scope) ?? [];
    return values.length > 0 ? Object.fromEntries(values.map(({ name, value }) => [name, value])) : undefined;
  };
  const last = {
    messages: test.messages.length,
    must: named(true),
    mustNot: named(false),
    mustSay: said.length > 0 ? Object.fromEntries(said) : undefined,
    mustHold: test.expectedValues?.length ? { local: held('local'), global: held('global') } : undefined,
  };
  const reads = APPS[app].macroInputs ?? [];
  return {
    name: inEnglish(testTitle(test)),
    app,
    settings,
    tokenizer: test.tokenizer,
    roll: test.roll,
    user: { name: persona?.name, persona: persona?.description },
    character: cardFieldsOf(character),
    books: books.map(({ contents, scope, primary, delivery }) => ({
      name: write(contents).name,
      scope,
      primary: primary || undefined,
      delivery: deliveryFor(APPS[app], contents.book, delivery).id,
      ...write(contents).place,
    })),
    chat: test.messages,
    timers: timers && Object.fromEntries(timers),
    variables: reads.includes('variables') ? test.variables : undefined,
    regex: reads.includes('regex') ? test.regex : undefined,
    turns: [...earlier, last],
  };
}

/**
 * The text of a scenario file, with a scenario for each test and app. A book is named by its path where `paths` has
 * one, and is otherwise put in whole.
 */
export function writeScenarios(
  workspace: Workspace,
  tests: readonly SavedTest[],
  paths: ReadonlyMap<Id, string> = new Map(),
): { text: string; ending: 'json' | 'jsonl' } {
  const shared = Array.from(paths.values()).find((path, index, all) => all.indexOf(path) < index);
  if (shared !== undefined)
    throw new Refusal(
      m('Two books have the path “{path}”. Give each the path of its own file.', { path: shared }),
    );
  const write = bookWriter(paths);
  const scenarios = tests.flatMap((test) => test.apps.map((app) => scenarioOf(workspace, test, app, write)));
  return scenarios.length === 1
    ? { text: `${JSON.stringify(scenarios[0], null, 2)}\n`, ending: 'json' }
    : { text: scenarios.map((scenario) => `${JSON.stringify(scenario)}\n`).join(''), ending: 'jsonl' };
}
