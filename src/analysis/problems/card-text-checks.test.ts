import { expect, it } from 'vitest';
import { open } from '../../formats/testing/round-trips';
import { card } from '../../formats/testing/samples';
import { Analyst } from '../analyst';
import { Proofreader } from './proofreader';

function problemsOf(texts) {
  const { contents, character } = open(card(3));
  return new Proofreader(new Analyst('sillytavern', { contents, character: { ...character, ...texts } }))
    .problems()
    .filter(({ cardText }) => cardText);
}

it('names the text of a card that holds a faulty macro, once for each fault', () => {
  const texts = {
    description: 'She rows {{user',
    alternateGreetings: ['Hello, {{user}}.', '{{usre}} and {{usre}}'],
  };
  expect(problemsOf(texts)).toMatchObject([
    { code: 'unclosed-block', cardText: { field: 'description' } },
    { code: 'unknown-macro', cardText: { field: 'alternateGreetings', item: 1 } },
  ]);
});

it('passes over the notes for players, where no macro runs', () => {
  expect(problemsOf({ creatorNotes: 'Write {{usre}} for your name.' })).toEqual([]);
});
