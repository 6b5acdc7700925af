import { expect } from '@playwright/test';
import { row } from './support/cards';
import { file, importFiles } from './support/files';
import { button, chooseLayout, editor, test, textBox } from './support/page';
import { applyFix, expectActive, importWorld, nearList, tester } from './support/tester';

const improve = (page) => page.getByRole('region', { name: 'Improve', exact: true });
const listed = (page, name) => improve(page).getByRole('list', { name, exact: true }).getByRole('listitem');
const unfold = (page, title) =>
  improve(page)
    .getByRole('button', { name: new RegExp(`^${title}`) })
    .click();

test('word forms, gaps and waste are found, and each is mended in a step', async ({ page }) => {
  const fact = 'The inn brews black ale from marsh barley every autumn.';
  await importWorld(page, [
    row('Inn', ['inn', 'door'], fact),
    row('Marsh', ['marshes'], `Wet. ${fact}`),
    row('Kobolds', ['kobolds'], 'Small.'),
    row('Dragon Gate', ['龙门'], 'Tall.'),
    row('Dwarves', ['dwarf'], 'Stout.'),
  ]);
  const said = [
    'A kobold of Port Ansel.',
    'We left Port Ansel.',
    '龍門',
    'Ask Odo, or thank Odo.',
    'The dwarves know Odo.',
  ];
  const messages = said.flatMap((text) => [
    { role: 'user', content: `A door. ${text}` },
    { role: 'assistant', content: 'Indeed.' },
  ]);
  await importFiles(page, file('chat.json', messages.slice(0, -1)));

  await test.step('a key in another form is a near miss, with a fix', async () => {
    await expect(nearList(page)).toContainText('“dwarves” is another form of “dwarf”');
    await button(page, 'Fix Dwarves').click();
    await applyFix(page, tester(page), 'Add the key “dwarves”');
    await expectActive(page, 'Inn', 'Dwarves');
  });

  await chooseLayout(page, 'Improve');
  await improve(page).getByRole('tab', { name: 'Gaps and waste' }).click();

  await test.step('tokens have causes, and a fact is told twice', async () => {
    await unfold(page, 'A common key');
    await expect(listed(page, 'A common key')).toHaveText([/Inn “door”, on 5 turns/]);
    await unfold(page, 'Told twice');
    await expect(listed(page, 'Told twice')).toHaveText([/Inn.*black ale.*Marsh.*black ale/]);
  });

  await test.step('entries that never fire, or always do, are mended', async () => {
    await unfold(page, 'Never fired');
    await expect(listed(page, 'Never fired')).toContainText([/The chat has “kobold”/, /The chat has “龍門”/]);
    await button(improve(page), 'Add the key “kobold”').click();
    await expect(listed(page, 'Never fired').filter({ hasText: 'Kobolds' })).toHaveCount(0);
    await unfold(page, 'Fired nearly always');
    await button(improve(page), 'Remove the key “door”').click();
    await expect(listed(page, 'Fired nearly always')).toHaveCount(0);
  });

  await test.step('a name is hidden, or becomes an entry', async () => {
    const names = listed(page, 'Names with no entry');
    await button(improve(page), 'Hide “Odo”').click();
    await expect(names).toHaveText([/Port Ansel in 2 messages/]);
    await button(names, 'New entry').dblclick();
    await expect(textBox(editor(page), 'Title')).toHaveValue('Port Ansel');
    await expect(names).toHaveCount(0);
    await button(improve(page), 'Show 1 hidden name').click();
    await expect(names).toHaveText([/^Odo/]);
  });
});
