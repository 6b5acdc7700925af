import { expect, it } from 'vitest';
import { open, reopen, save, withEntry } from '../../formats/testing/round-trips';
import { card, SAMPLES } from '../../formats/testing/samples';
import type { AppId } from '../../model/chat';
import { Analyst } from '../analyst';
import { Proofreader } from './proofreader';

const unlinked = ({ contents, character }, app: AppId = 'sillytavern') =>
  new Proofreader(new Analyst(app, { contents, character }))
    .problems()
    .filter(({ code }) => code === 'unlinked-card');

it('finds a card that would go out unlinked, for SillyTavern alone', () => {
  const opened = open(card(3));
  expect(unlinked(opened)).toMatchObject([
    { fix: { cardEdit: { characterId: opened.character.id, linksBook: true } } },
  ]);
  expect(unlinked(opened, 'risuai')).toEqual([]);
  const elsewhere = { ...card(3), data: { ...card(3).data, extensions: { world: 'Coast' } } };
  expect(unlinked(open(elsewhere))).toHaveLength(1);
});

it('finds nothing where the export has the link, or needs none', () => {
  const opened = open(card(3));
  for (const fine of [
    { ...opened, character: { ...opened.character, linkedToBook: true } },
    withEntry(opened, 0, { content: 'It thaws.' }),
    reopen(save(opened, 'card_v3')),
    open(card(3, null)),
    open(SAMPLES.sillytavern),
  ])
    expect(unlinked(fine)).toEqual([]);
});

it('is ended by its fix, which is a guess, since the card may be linked elsewhere on purpose', () => {
  const { contents, character } = open(card(3));
  const problems = unlinked({ contents, character });
  expect(problems).toMatchObject([{ fix: { guess: true } }]);
  const proofreader = new Proofreader(new Analyst('sillytavern', { contents, character }));
  expect(proofreader.tryFixes(problems)).toEqual({ mended: 1, raised: [] });
});
