import { describe, expect, test } from 'vitest';
import { exportBook } from '../../formats/export-book';
import { readFile } from '../../formats/read-file';
import { APP_IDS } from '../../model/chat';
import { countingIds } from '../../model/ids';
import { inEnglish } from '../../model/words/language';
import { applyChange, bookContents } from '../../model/workspace';
import { Bench } from '../bench/bench';
import { workspaceOf } from '../bench/testing/chat-tests';
import { failuresOf } from '../saved-tests/run';
import { ONE_GREETING, tellingPhrase } from './greeting-recipe';
import { RECIPES, recipeSteps, writeRecipe } from './recipes';

const BOTH = ['sillytavern', 'risuai'];
const MAREN = {
  name: 'Maren',
  firstMessage: 'Mind the step.',
  alternateGreetings: ['*{{char}} waves.* The last ferry is leaving, {{user}}!'],
};

function blank(hasCard) {
  const workspace = workspaceOf({ entries: [], messages: [], character: hasCard ? MAREN : undefined });
  const tie = { id: 'tie', bookId: 'book', scope: 'character', targetId: 'character', enabled: true };
  return { ...workspace, bindings: hasCard ? [tie] : [] };
}

function add(workspace, recipe, apps, greeting = 1, newId = countingIds()) {
  const [contents, [card]] = [bookContents(workspace, 'book'), workspace.characters];
  const written = writeRecipe(recipe, apps, { entries: contents.entries, card, greeting }, newId);
  return applyChange(workspace, recipeSteps(written, { workspace, contents, card }, newId, inEnglish));
}

const failures = (workspace) =>
  workspace.tests.flatMap((saved) =>
    failuresOf(new Bench(), workspace, saved).map(
      ({ apps, reason }) => `${saved.name}, ${apps}: ${inEnglish(reason)}`,
    ),
  );

describe.each(RECIPES)('$id', (recipe) => {
  const choices = [
    ...APP_IDS.map((app) => [app]),
    BOTH,
    ['sillytavern', 'diceframe'],
    ['risuai', 'card'],
    APP_IDS,
  ];

  test('passes its tests in every app that it is written for', () => {
    for (const apps of choices)
      for (const hasCard of [true, false])
        expect(failures(add(blank(hasCard), recipe, apps)), `${apps} ${hasCard}`).toEqual([]);
  });

  test('fails a test if its entries are plain and always active', () => {
    const workspace = add(blank(true), recipe, BOTH);
    const plain = workspace.entries.book.map(({ id, bookId, place, title }) => ({
      ...{
        id,
        bookId,
        place,
        title,
        content: 'Plain.',
        keys: [],
        secondaryKeys: [],
        enabled: true,
        constant: true,
      },
    }));
    expect(failures({ ...workspace, entries: { book: plain } })).not.toEqual([]);
  });

  test('passes in a book that came in a V2 card', () => {
    const workspace = blank(true);
    workspace.books[0].source = { format: 'card_v2', container: 'json', fileName: 'maren.json', record: {} };
    expect(failures(add(workspace, recipe, BOTH))).toEqual([]);
  });

  test('can be added twice', () => {
    const newId = countingIds();
    expect(failures(add(add(blank(true), recipe, BOTH, 1, newId), recipe, BOTH, 1, newId))).toEqual([]);
  });

  test('passes in SillyTavern and RisuAI as a clean PNG card that is read back', () => {
    const workspace = add(blank(true), recipe, BOTH);
    const [contents, [character]] = [bookContents(workspace, 'book'), workspace.characters];
    const { fileName, bytes } = exportBook({
      contents,
      character,
      format: 'card_v3',
      container: 'png',
      clean: true,
      blobs: new Map(),
    });
    const { books, characters } = readFile({ name: fileName, bytes }, { newId: countingIds() });
    const entries = books[0].entries.map((entry, place) => ({
      ...entry,
      id: contents.entries[place].id,
      bookId: 'book',
    }));
    expect(workspace.tests.map(({ apps }) => apps)).toEqual(workspace.tests.map(() => BOTH));
    expect(
      failures({
        ...workspace,
        books: [{ ...books[0].book, id: 'book' }],
        entries: { book: entries },
        characters: [{ ...characters[0], id: 'character' }],
      }),
    ).toEqual([]);
  });
});

test('it names the apps that cannot do it, and those that need another way', () => {
  const written = (id, apps) =>
    writeRecipe(
      RECIPES.find((recipe) => recipe.id === id),
      apps,
      { entries: [] },
      countingIds(),
    );
  expect(written('secret', [...BOTH, 'agnai', 'diceframe'])).toMatchObject({
    apps: BOTH,
    unserved: ['agnai', 'diceframe'],
    servedAlone: ['diceframe'],
  });
  expect(written('rare-event', ['novelai'])).toMatchObject({
    apps: [...BOTH, 'diceframe'],
    unserved: ['novelai'],
  });
});

test('a greeting’s lore comes in RisuAI, whose chat does not hold the greeting', () => {
  const workspace = add(blank(true), ONE_GREETING, BOTH);
  const tests = workspace.tests.map((saved) => ({
    ...saved,
    apps: ['risuai'],
    messages: saved.messages.slice(1),
  }));
  expect(failures({ ...workspace, tests })).toEqual([]);
});

test('a greeting is told by words that no other has, or else the card gets a new one', () => {
  expect(tellingPhrase([MAREN.firstMessage, ...MAREN.alternateGreetings], 1)).toBe(
    'The last ferry is leaving',
  );
  expect(tellingPhrase(['Good evening to you. Sit.', 'Good evening to you. 霧が港を包む。'], 1)).toBe(
    '霧が港を包む',
  );
  const workspace = add(blank(true), ONE_GREETING, BOTH, 7);
  expect([workspace.characters[0].alternateGreetings.length, failures(workspace)]).toEqual([2, []]);
});
