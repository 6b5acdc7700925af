import { expect } from '@playwright/test';
import { violationsInBothThemes } from './support/accessibility';
import { row } from './support/cards';
import { file, importFiles } from './support/files';
import { button, choice, chooseFromMenu, chooseLayout, entryRow, test } from './support/page';
import { importWorld } from './support/tester';

const AHEAD = { extensions: { position: 0 } };
const BOOK = [
  row('Kobolds', ['kobolds'], 'Small miners who fear bells.', AHEAD),
  row('Bank', ['bank'], 'It lends gold.', AHEAD),
  row('Tides', [], 'The tide turns twice a day, and floods the causeway each time.', {
    extensions: { position: 0, constant: true },
  }),
];
const CHAT = ['A kobold waves.', 'We sit on the river bank.', 'The bank has my gold.', 'The kobold leaves.']
  .flatMap((content) => [
    { role: 'user', content },
    { role: 'assistant', content: 'Aye.' },
  ])
  .slice(0, -1);

const figure = (within, name) => within.getByRole('group', { name, exact: true });
const fix = (page, label) =>
  page.getByRole('list', { name: 'Fixes' }).getByRole('listitem').filter({ hasText: label });

test('missed moments are mended, and before and after shows what that did', async ({ page }) => {
  await importWorld(page, BOOK);
  await chooseLayout(page, 'Improve');
  await importFiles(page, file('Walk.json', CHAT));
  const improve = page.getByRole('region', { name: 'Improve' });
  const verdict = (within) => within.getByRole('status', { name: 'Saved tests' });

  await test.step('“This should have fired here” offers a key, with where else it would fire', async () => {
    await improve.getByRole('tab', { name: 'Missed moments' }).click();
    await improve.getByRole('button', { name: /A kobold waves/ }).click();
    await button(improve.getByRole('list', { name: 'Nearly active' }), 'Kobolds').click();
    const key = fix(page, 'Add the key “kobold”');
    await button(key, 'It would also fire on 1 other turn.').click();
    await expect(key).toContainText('Walk, message 7 The kobold leaves.');
    expect(await violationsInBothThemes(page, '.improve')).toEqual([]);
    await button(key, 'Add the key “kobold”').dblclick();
    await expect(improve).toContainText('Kept as the test “Kobolds fires at message 1 of Walk”');
  });

  await test.step('“This should not have” is asked from a message, and offers a condition', async () => {
    await chooseLayout(page, 'Test');
    await chooseFromMenu(page, 'Actions for message 3', 'An entry should not have…');
    await button(improve.getByRole('list', { name: 'Active here' }), 'Bank').click();
    await expect(fix(page, 'Switch it off')).toContainText('It would stop firing on 1 other turn.');
    await expect(fix(page, '“river”')).toContainText('It changes on no other turn.');
    await expect(verdict(fix(page, '“river”'))).toHaveText('Your saved test still passes');
    await button(improve, 'Keep it out when “river” is said').click();
    await expect(improve).toContainText('Kept as the test “Bank stays out at message 3 of Walk”');
  });

  await test.step('the book is set against itself as imported', async () => {
    await improve.getByRole('tab', { name: 'Before and after' }).click();
    await expect(choice(improve, 'Compare with')).toContainText('The book as imported');
    await expect(figure(improve, 'Lore tokens a turn')).toContainText('86 → 99 in all, over 4 turns');
    await expect(figure(improve, 'Turns that miss the prompt cache')).toContainText('67% → 100%');
    await expect(improve.getByRole('list', { name: 'By turn' }).getByRole('listitem')).toHaveText([
      /message 1.*\+ Kobolds$/,
      /message 3.*− Bank$/,
      /message 7.*\+ Kobolds$/,
    ]);
    await expect(verdict(improve)).toHaveText('Mends 2 saved tests, and none fails');
  });

  await test.step('a bulk edit shows its figures before it is taken', async () => {
    await chooseLayout(page, 'Table');
    for (const title of ['Kobolds', 'Tides']) await entryRow(page, title).getByRole('checkbox').check();
    await page.getByRole('checkbox', { name: 'Try each edit on my chats first' }).check();
    await button(page, 'Switch off').click();
    const trial = page.getByRole('dialog', { name: 'Before and after' });
    await expect(figure(trial, 'Entries gained and lost')).toContainText('2 no longer fire at all');
    await expect(verdict(trial)).toContainText('1 saved test would fail');
    await button(trial, 'Apply').click();
  });

  await test.step('and can be set against the checkpoint before it', async () => {
    await chooseLayout(page, 'Improve');
    await choice(improve, 'Compare with').selectOption({ index: 1 });
    await expect(figure(improve, 'Lore tokens a turn')).toContainText('99 → 5 in all');
    await expect(verdict(improve)).toContainText('1 saved test passed then, but not now');
    await page.keyboard.press('ControlOrMeta+z');
    await expect(improve).toContainText('The same entries fire on every turn.');
  });
});
