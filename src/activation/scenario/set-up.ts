import { booksOf } from '../../formats/card-lore';
import type { Draft } from '../../formats/draft';
import { readJson } from '../../formats/reading/read-json';
import { countingIds, type NewId } from '../../model/ids';
import { Refusal, wordsOf } from '../../model/refusal';
import { m, sentences } from '../../model/words/message';
import { APPS } from '../apps/descriptions';
import { stoppedClock, type Clock } from '../clock';
import type { Setup } from '../engine';
import { loadTokenizer } from '../tokens';
import { EntryNames, type NamedBook } from './entry-names';
import type { Scenario, ScenarioBook } from './scenario';

/** Imports the file at a book's `path`. */
export type ReadPath = (path: string, newId: NewId) => Promise<Draft>;

export interface ScenarioSetup {
  setup: Setup;
  names: EntryNames;
}

export function checkDeliveries({ books, app: appId }: Scenario): void {
  const app = APPS[appId];
  const known = app.deliveries.map(({ id }) => id);
  const unknown = books.find(({ delivery }) => delivery !== undefined && !known.includes(delivery))?.delivery;
  if (unknown !== undefined)
    throw new Refusal(
      m('{app} has no delivery “{unknown}”. It has {known}.', { app: app.name, unknown, known }),
    );
}

export async function importBook(
  { name, file, path }: ScenarioBook,
  newId: NewId,
  readPath: ReadPath,
): Promise<NamedBook & { draft: Draft }> {
  try {
    const draft = path === undefined ? readJson(file ?? null, name, { newId }) : await readPath(path, newId);
    const [contents, ...others] = booksOf(draft);
    if (!contents || others.length > 0)
      throw new Refusal(m('It holds {count, number} books, not one.', { count: draft.books.length }));
    return { name, contents, draft, rowIds: draft.rowIds ?? contents.entries.map(({ id }) => id) };
  } catch (error) {
    throw new Refusal(sentences(m('The book “{name}” cannot be read.', { name }), wordsOf(error)));
  }
}

/** Through the normal import, as the card that has these fields. */
export function characterOf({ character }: Pick<Scenario, 'character'>): Setup['character'] {
  if (!character) return undefined;
  const { name = 'Character' } = character;
  const card = { spec: 'chara_card_v3', spec_version: '3.0', data: { ...character, name } };
  return readJson(card, name, { newId: countingIds() }).characters[0];
}

/** Takes a scenario's books through the normal import. A name that is listed twice is one book, linked twice. `clock` is for a scenario that sets no time. */
export async function setUp(scenario: Scenario, readPath: ReadPath, clock?: Clock): Promise<ScenarioSetup> {
  const { settings, user, seed, roll, variables, regex, preset, now } = scenario;
  checkDeliveries(scenario);

  const newId = countingIds();
  const imported = new Map<string, Awaited<ReturnType<typeof importBook>>>();
  const books = [];
  for (const book of scenario.books) {
    const named = imported.get(book.name) ?? (await importBook(book, newId, readPath));
    imported.set(book.name, named);
    books.push({
      contents: named.contents,
      scope: book.scope,
      delivery: book.delivery,
      primary: book.primary,
    });
  }
  const names = new EntryNames(Array.from(imported.values()));
  const [cardsCharacter] = Array.from(imported.values()).flatMap(({ draft }) => draft.characters);
  const counters = Object.entries(scenario.timers ?? {});
  return {
    names,
    setup: {
      books,
      settings,
      timers: counters.map(([name, { sticky = 0, cooldown = 0 }]) => ({
        entryId: names.idOf(name),
        sticky,
        cooldown,
      })),
      variables,
      regex,
      preset,
      now: now === undefined ? clock : stoppedClock(Date.parse(now)),
      tokens: await loadTokenizer(scenario.tokenizer),
      rolls: seed === undefined ? { kind: 'fixed', value: roll } : { kind: 'seeded', seed },
      persona: { name: user?.name ?? 'User', description: user?.persona },
      character: characterOf(scenario) ?? cardsCharacter,
    },
  };
}
