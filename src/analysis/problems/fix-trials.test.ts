import { expect, test } from 'vitest';
import { Bench } from '../bench/bench';
import { effectOnTurn } from '../bench/side-effects';
import { testOf } from '../bench/testing/chat-tests';
import { makeChange } from '../../model/change';
import { english } from '../../model/testing/english';
import { analysed, linked } from '../testing/analysed';
import { outcomeText } from './fix-outcome';
import { Proofreader } from './proofreader';
import { fixStep } from './fix-edits';

test.each([
  ['a phrase with a comma', { keys: ['Yes, my lord'] }, 'sillytavern'],
  ['a path that looks like a pattern', { keys: ['/port/side/i'] }, 'sillytavern'],
  ['whole words, which other keys may need', { keys: ['灯塔', 'eel'] }, 'sillytavern'],
  ['keys that only this app takes for one', { keys: ['salt pan', 'saltpan'] }, 'risuai'],
  ['a case that only this app ignores', { keys: ['Rose', 'rose'], caseSensitive: true }, 'agnai'],
])('the fix for %s is a guess', (_, entry, app) => {
  const fixes = new Proofreader(analysed([entry], { app })).problems().flatMap(({ fix }) => fix ?? []);
  expect(fixes).toMatchObject([{ guess: true }]);
});

test('a fix is not offered where it would leave the problem', () => {
  const fixFor = (content: string): string | undefined =>
    english(
      new Proofreader(
        analysed([{ keys: ['灯塔'], content, matchWholeWords: true }], { app: 'risuai' }),
      ).problems(),
    ).find(({ code }) => code === 'whole-word-script')?.fix?.label;
  expect(fixFor('Text.')).toBe('Switch off whole words');
  expect(fixFor('@@match_full_word\nText.')).toBeUndefined();
});

test('a runaway that only silencing most of a large book would end has no fix', () => {
  const everyOther = linked(70, () => Array.from({ length: 70 }, (_, n) => n));
  expect(english(new Proofreader(analysed(everyOther)).problems())).toMatchObject([
    { code: 'runaway-recursion', fix: undefined },
  ]);
});

test('a trial says what a fix mends and what it raises, and leaves the book as it was', () => {
  const proofreader = new Proofreader(analysed([{ keys: ['ferry, barge'] }, { keys: ['barge'] }]));
  const problems = proofreader.problems();
  expect(english(outcomeText(proofreader.tryFixes(problems), 1))).toBe(
    'Fixed 1 problem. That raised 1 new problem: “Shared key”.',
  );
  expect(proofreader.problems()).toEqual(problems);
});

test('a fix’s effect on the test names the app, the entries and the tokens', () => {
  const chatTest = testOf({ entries: [{ title: 'Ferry', keys: ['ferry, barge'] }], messages: ['A barge.'] });
  const effectOf = (patch) => {
    const step = fixStep(chatTest.setup.books[0].contents.entries, [
      { entryId: 'Ferry', edit: { op: 'set', patch } },
    ]);
    return english(effectOnTurn(new Bench(), chatTest, makeChange('fix', [step])));
  };
  expect(effectOf({ keys: ['barge'] })).toMatch(
    /^In SillyTavern the test gains “Ferry”\. It uses \d tokens, up from 0\.$/,
  );
  expect(effectOf({ keys: ['ferry'] })).toBeUndefined();
});
