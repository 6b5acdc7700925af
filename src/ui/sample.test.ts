import { expect, test } from 'vitest';
import { Engine } from '../activation/engine';
import { parseScenario } from '../activation/scenario/scenario';
import { run } from '../activation/testing/scenarios';
import { Analyst } from '../analysis/analyst';
import { Proofreader } from '../analysis/problems/proofreader';
import { booksOfCard } from '../editor/open-card';
import { pictureType } from '../formats/containers/pictures';
import { countingIds } from '../model/ids';
import { applyChange, bookContents, EMPTY_WORKSPACE } from '../model/workspace';
import { SAMPLE_PICTURE } from './sample/picture';
import { sampleChange } from './sample/sample';

const { change, blobs, bookId } = sampleChange(countingIds(), SAMPLE_PICTURE);
const workspace = applyChange(EMPTY_WORKSPACE, change);
const contents = bookContents(workspace, bookId);
const [character] = workspace.characters;

test('the card has its picture, and neither it nor the book has a problem', () => {
  expect(pictureType(blobs.get(character.pictureId))).toBe('png');
  expect(new Proofreader(new Analyst('sillytavern', { contents, character })).problems()).toEqual([]);
});

test('the book is the card’s own', () => {
  expect(booksOfCard(workspace, character.id)).toEqual([bookId]);
});

test('mentioning Tamsin counts up a variable, as the card’s notes say', async () => {
  const { setup } = await run(parseScenario({ books: [], chat: [] }));
  const engine = new Engine('sillytavern', { ...setup, character, books: [{ contents, scope: 'world' }] });
  const chat = ['Where is Tamsin?', 'Thank you, Tamsin.'].map((content) => ({ role: 'user', content }));
  const prompts = Array.from(engine.replay(chat, { turns: [1, 2] }), ({ prompt }) =>
    prompt.map(({ text }) => text).join(),
  );
  expect(prompts).toEqual([expect.stringContaining('so far: 1.'), expect.stringContaining('so far: 2.')]);
});
