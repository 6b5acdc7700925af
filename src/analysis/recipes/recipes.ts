import type { AppDescription } from '../../activation/app-description';
import { APPS } from '../../activation/apps/descriptions';
import type { BookContents } from '../../model/book';
import { addRecords, editRecords, type Step } from '../../model/change';
import { APP_IDS, type AppId } from '../../model/chat';
import { nextPlace } from '../../model/edits/organise';
import { newEntry, type Entry } from '../../model/entry';
import type { Id, NewId } from '../../model/ids';
import type { SavedTest } from '../../model/saved-test';
import type { Character } from '../../model/scopes';
import type { Words } from '../../model/words/message';
import { applyChange, type Workspace } from '../../model/workspace';
import { testOfChat } from '../saved-tests/from-chat';
import { ONE_MOOD, RARE_EVENT } from './chance-recipes';
import { ONE_GREETING } from './greeting-recipe';
import type { RecipeDraft, Recipe, Surroundings, Way } from './recipe';
import { TRACKED_STAT } from './stat-recipe';
import { REMINDER, SECRET } from './timed-recipes';

export const RECIPES = [RARE_EVENT, TRACKED_STAT, SECRET, ONE_MOOD, REMINDER, ONE_GREETING] as const;

export interface WrittenRecipe extends RecipeDraft {
  /** Those that it works in, and is tested under. */
  apps: AppId[];
  /** Those of the author's apps that it does not work in. */
  unserved: AppId[];
  /** Of these, the ones that could do it in another way than the others need. */
  servedAlone: AppId[];
}

/** The app, with only the fields that would reach it. */
function asReached(id: AppId, { card }: Surroundings): AppDescription {
  const app = APPS[id];
  return card
    ? { ...app, entryFields: app.entryFields.filter((field) => !app.lostInCards?.includes(field)) }
    : app;
}

/** Writes a recipe in the way that serves the most of the author's apps. If none can do it, it is written for the apps that can. */
export function writeRecipe(
  { ways }: Recipe,
  mine: readonly AppId[],
  around: Surroundings,
  newId: NewId,
): WrittenRecipe {
  const servedBy = (way: Way, ids: readonly AppId[]): AppDescription[] =>
    ids.map((id) => asReached(id, around)).filter((app) => way.serves(app, around));
  const canDo = mine.filter((id) => ways.some((way) => servedBy(way, [id]).length > 0));
  const wanted = canDo.length > 0 ? mine : APP_IDS;
  const best = ways.reduce((a, b) => (servedBy(b, wanted).length > servedBy(a, wanted).length ? b : a));
  const served = servedBy(best, wanted);
  const apps = served.map(({ id }) => id);
  const unserved = mine.filter((id) => !apps.includes(id));
  return {
    ...best.draft(served, around, newId),
    apps,
    unserved,
    servedAlone: unserved.filter((id) => canDo.includes(id)),
  };
}

interface Destination {
  workspace: Workspace;
  contents: BookContents;
  folderId?: Id;
  card?: Character;
}

/** The steps that add a recipe's entries, its tests and what its card needs. `say` gives the words that are stored. */
export function recipeSteps(
  written: WrittenRecipe,
  { workspace, contents, folderId, card }: Destination,
  newId: NewId,
  say: (words: Words) => string,
): { entries: Entry[]; steps: Step[] } {
  const bookId = contents.book.id;
  const firstPlace = nextPlace(contents);
  const entries = written.entries.map(({ title, ...fields }, index) =>
    newEntry({
      ...fields,
      id: newId(),
      bookId,
      folderId,
      place: firstPlace + index,
      title: say(title),
      note: index === 0 ? say(written.tuning) : undefined,
    }),
  );
  const adding = addRecords('entries', entries);
  // The entries can change how the book is handed to an app, and so how it must be tested.
  const withEntries = applyChange(workspace, { steps: [adding] });
  const chat = { id: '', name: '', bookId, characterId: card?.id };
  const tests = written.tests.map(({ name, expects, ...played }): SavedTest => {
    const expectations = entries.flatMap(({ id: entryId, title }, index) => {
      const expected = expects[index];
      if (expected === undefined) return [];
      return typeof expected === 'string'
        ? { entryId, title, fires: true, words: expected }
        : { entryId, title, fires: expected };
    });
    return {
      ...testOfChat(withEntries, { bookId, chat }, newId()),
      ...played,
      name: say(name),
      apps: written.apps,
      expectations,
    };
  });
  const ignores = (written.apps.length > 1 ? (written.saidTwice ?? []) : []).map((subject) => ({
    id: newId(),
    bookId,
    code: 'ignored-by-app',
    entryId: entries[0]?.id,
    subject,
  }));
  const gains = card && written.card ? [editRecords('characters', [card], written.card.fields)] : [];
  return {
    entries,
    steps: [adding, addRecords('tests', tests), addRecords('ignores', ignores), ...gains],
  };
}
