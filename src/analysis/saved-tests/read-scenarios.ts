import { parseScenarios, type Scenario, type ScenarioBook } from '../../activation/scenario/scenario';
import { checkDeliveries, importBook } from '../../activation/scenario/set-up';
import type { BookContents } from '../../model/book';
import type { Id, NewId } from '../../model/ids';
import { isJsonObject, type Json } from '../../model/json';
import { Refusal } from '../../model/refusal';
import type { Character } from '../../model/scopes';
import { m } from '../../model/words/message';

/** A book that a scenario file holds whole. */
export interface HeldBook {
  contents: BookContents;
  rowIds: readonly Id[];
  /** The body of the card that it came in. */
  character?: Character;
}

/** A scenario whose books are either a `path`, or the number of one of the file's held books. */
export type ReadScenario = Omit<Scenario, 'books'> & {
  books: (Omit<ScenarioBook, 'file'> & { held?: number })[];
};

export interface ReadScenarios {
  scenarios: ReadScenario[];
  heldBooks: HeldBook[];
}

function firstValue(text: string): Json | undefined {
  for (const json of [text.trimStart().split('\n', 1)[0] ?? '', text]) {
    try {
      const value = JSON.parse(json) as Json;
      return Array.isArray(value) ? value[0] : value;
    } catch {
      // It is spread over several lines, or it is not JSON.
    }
  }
  return undefined;
}

/** Gives nothing for a file of another kind. A book that several scenarios repeat is read once. */
export async function readScenarios(text: string, newId: NewId): Promise<ReadScenarios | undefined> {
  const first = firstValue(text);
  if (!isJsonObject(first) || !Array.isArray(first.books) || !Array.isArray(first.chat)) return undefined;
  const numbers = new Map<string, number>();
  const read: ReadScenarios = { scenarios: [], heldBooks: [] };

  async function hold(book: ScenarioBook): Promise<number> {
    const json = JSON.stringify([book.name, book.file]);
    const known = numbers.get(json);
    if (known !== undefined) return known;
    const { contents, rowIds, draft } = await importBook(book, newId, () =>
      Promise.reject(new Refusal(m('It is not in the file.'))),
    );
    numbers.set(json, read.heldBooks.length);
    return read.heldBooks.push({ contents, rowIds, character: draft.characters[0] }) - 1;
  }

  for (const scenario of parseScenarios(text)) {
    checkDeliveries(scenario);
    const books: ReadScenario['books'] = [];
    for (const book of scenario.books) {
      const { file, ...rest } = book;
      books.push({ ...rest, held: file === undefined ? undefined : await hold(book) });
    }
    read.scenarios.push({ ...scenario, books });
  }
  return read;
}
