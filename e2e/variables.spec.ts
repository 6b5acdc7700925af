import { expect } from '@playwright/test';
import { row } from './support/cards';
import { button, choice, test, textBox } from './support/page';
import { activeList, importWorld, openTab, say, tester } from './support/tester';

test('a stat is tracked through five turns to a secret that unlocks', async ({ page }) => {
  await importWorld(page, [
    row('Gift', ['gift'], '{{addvar::trust::2}}Maren is pleased.', {
      extensions: { scanDepth: 1, order: 200 },
    }),
    row('Secret', [], '{{if {{.trust >= 10}}}}The lamp hides a door.{{/if}}', {
      extensions: { constant: true, position: 0 },
    }),
  ]);
  const trust = page.getByRole('table', { name: 'Variables' }).getByRole('row', { name: /^trust/ });
  const silent = page.getByRole('list', { name: 'Active, with no text' });
  await tester(page)
    .getByRole('button', { name: /^Variables/ })
    .click();

  await test.step('the result follows a starting value as it is typed', async () => {
    await textBox(page, 'Starting value of trust').pressSequentially('12', { delay: 100 });
    await expect(activeList(page)).toContainText('Secret');
    await textBox(page, 'Starting value of trust').fill('');
  });

  await test.step('the stat rises, and the secret waits for it', async () => {
    for (let turn = 1; turn <= 5; turn++) {
      await expect(silent).toContainText('Secret');
      if (turn > 1) await say(page, 'Thank you.');
      await say(page, `Here is gift ${turn}.`);
      await expect(trust.getByRole('cell').first()).toHaveText(new RegExp(`^${2 * turn}Was .*Gift$`));
    }
    await button(activeList(page), 'Why did Secret fire?').click();
    await expect(activeList(page).getByRole('group', { name: 'Text as sent' })).toHaveText(
      /^The lamp hides a door\..*True, so its text is used\. trust is “10”\.$/,
    );
  });

  await test.step('the request has its text', async () => {
    await openTab(page, 'Prompt');
    await expect(page.getByRole('list', { name: 'Prompt' })).toContainText('The lamp hides a door.');
  });

  await test.step('the timeline has it by turn', async () => {
    await openTab(page, 'Timeline');
    const plot = page.getByRole('grid', { name: 'Entries by turn' }).getByRole('row', { name: /^trust/ });
    await expect(plot.getByRole('gridcell')).toHaveText('Turn 5: 10');
    await plot.getByRole('gridcell').click({ position: { x: 5, y: 10 } });
    await expect(plot.getByRole('gridcell')).toHaveText('Turn 1: 2');
    await button(page, 'Back to the end').click();
  });

  await test.step('a saved test expects the value and the words', async () => {
    await button(page, 'Save as test').click();
    const dialog = page.getByRole('dialog');
    await choice(dialog, 'Check a variable').selectOption({ label: 'trust' });
    await button(dialog, 'Words that Secret must say').click();
    await textBox(dialog, 'Words that Secret must say').fill('a door');
    await textBox(dialog, 'Expected value of trust').fill('11');
    await expect(dialog).toContainText('trust should be “11” in SillyTavern. trust is “10”.');
    await textBox(dialog, 'Expected value of trust').fill('10');
    await expect(dialog.getByRole('status')).toContainText('It passes now.');
    await button(dialog, 'Save').click();
    await expect(page.getByRole('list', { name: 'Saved tests' })).toContainText('trust = 10');
  });
});
