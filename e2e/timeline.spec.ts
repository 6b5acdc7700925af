import { expect } from '@playwright/test';
import { makeBook } from './bench/make-book';
import { row } from './support/cards';
import { file, importFiles } from './support/files';
import { button, choice, chooseFromMenu, editor, giveName, saved, test, textBox } from './support/page';
import { chooseApp, expectActive, importWorld, openTab, say, tester, verdict } from './support/tester';

test.use({ sharesPage: true });

const picture = (page) => page.getByRole('grid', { name: 'Entries by turn' });
const track = (page, title) =>
  picture(page)
    .getByRole('row')
    .filter({ has: page.getByRole('rowheader', { name: title, exact: true }) })
    .getByRole('gridcell');
const note = (page) => page.getByRole('status', { name: 'Chosen turn' });
const listed = (page, name) => tester(page).getByRole('list', { name, exact: true }).getByRole('listitem');
const show = (page, label) => choice(page, 'Show').selectOption({ label });

const entry = (title, key, extensions = {}, content = 'Lore.') => row(title, [key], content, { extensions });

/** A chat with a turn for each text. */
function importChat(page, ...texts) {
  const exchanges = texts.flatMap((content) => [
    { role: 'user', content },
    { role: 'assistant', content: 'Indeed.' },
  ]);
  return importFiles(page, file('chat.json', exchanges.slice(0, -1)));
}

async function openEvening(page) {
  await importWorld(page, [
    entry('Tide', '', { constant: true }),
    entry('Bell', 'bell', { sticky: 4, cooldown: 4 }),
    entry('Ship', 'ship', { delay: 6 }),
    entry('Saga', 'saga', { order: 1 }, 'long '.repeat(9000)),
    entry('Unused', 'nothing'),
  ]);
  await importChat(page, 'A bell.', 'A ship.', 'Hm.', 'The saga.', 'The ship.');
  await openTab(page, 'Timeline');
}

test('a long replay shows its progress, can be cancelled, and draws only what is in sight', async ({
  page,
}) => {
  test.slow();
  const { file: book, makeChat } = makeBook(1000);
  await importFiles(page, file('big.json', book), file('long.json', makeChat(4000)));
  // The replay is held once its progress shows, so that Cancel is there to press on a machine of any speed.
  const release = await page.evaluateHandle(() => {
    const post = MessagePort.prototype.postMessage;
    const held = [];
    MessagePort.prototype.postMessage = function (message, ...rest) {
      const send = () => post.call(this, message, ...rest);
      // The page's answer to a slice, which the job waits for.
      if (message?.type === 'RAW' && document.querySelector('progress')) held.push(send);
      else send();
    };
    return () => {
      MessagePort.prototype.postMessage = post;
      for (const send of held) send();
    };
  });
  await openTab(page, 'Timeline');
  await expect(page.getByRole('progressbar', { name: 'Replaying the chat' })).toBeVisible({
    timeout: 60_000,
  });
  await button(tester(page), 'Cancel').click();
  await expect(tester(page)).toContainText('The chat was not replayed');

  await release.evaluate((restore) => restore());
  await button(tester(page), 'Run again').click();
  await expect(note(page)).toContainText(/Turn 2,00\d, after message 4,000/, { timeout: 60_000 });
  expect(Number(await picture(page).getAttribute('aria-rowcount'))).toBeGreaterThan(500);
  expect(await picture(page).getByRole('row').count()).toBeLessThan(40);
  await button(page, 'Zoom in on this turn').click();
  await expect(picture(page).getByText('2000', { exact: true })).toBeInViewport();
  await picture(page).press('Home');
  await expect(picture(page).getByText('5', { exact: true })).toBeInViewport();
});

test('an evening’s chat is replayed', async ({ page }) => {
  await openEvening(page);

  await test.step('the timeline shows each kind of mark, and a chosen turn shows everywhere', async () => {
    await expect(track(page, 'Ship')).toHaveText('Turn 5: Fired');
    for (const [title, marks] of Object.entries({
      Bell: ['hit', 'sticky', 'cooldown'],
      Ship: ['delay'],
      Saga: ['cut'],
    }))
      for (const mark of marks) await expect(track(page, title).locator(`.mark-${mark}`)).toBeAttached();

    await track(page, 'Bell').locator('.mark-sticky').click();
    await expect(track(page, 'Bell')).toHaveText('Turn 2: Sticky');
    await expect(track(page, 'Ship')).toHaveText('Turn 2: Delay');
    await expect(note(page)).toContainText(/Turn 2, after message 3: 2 active.*Bell\..*sticky/is);

    await page.keyboard.press('ArrowRight');
    await expect(track(page, 'Bell')).toHaveText('Turn 3: Cooldown');
    await page.keyboard.press('Home');
    await page.keyboard.press('Shift+ArrowRight');
    await expect(track(page, 'Bell')).toHaveText('Turn 2: Sticky');
    await page.keyboard.press('Enter');
    await expect(textBox(editor(page), 'Title')).toHaveValue('Bell');
    await expect(verdict(page)).toContainText('Active after message 3');
    await openTab(page, 'Result');
    await expectActive(page, 'Tide', 'Bell');
  });

  await test.step('the summaries name what never fired, what always did, and what cost most', async () => {
    await openTab(page, 'Timeline');
    await show(page, 'Never fired');
    await expect(listed(page, 'Never fired')).toHaveText([/Saga.*cut by the budget/, /Unused/]);
    await show(page, 'Fired nearly always');
    await expect(listed(page, 'Fired nearly always')).toHaveText([/Tide.*5 of 5 turns/]);
    await show(page, 'Costliest');
    await expect(listed(page, 'Costliest')).toHaveText([/Tide/, /Bell/, /Ship/]);
    await say(page, 'I want nothing.', 'user');
    await expect(listed(page, 'Costliest')).toContainText([/Unused/]);
    await textBox(page, 'Filter by title').fill('bel');
    await expect(listed(page, 'Costliest')).toHaveText([/Bell/]);
  });
});

test('odds follow the weights of a group', async ({ page }) => {
  await importWorld(page, [
    entry('Heavy', 'rumour', { group: 'talk', groupWeight: 300 }),
    entry('Light', 'rumour', { group: 'talk', groupWeight: 100 }),
  ]);
  await say(page, 'Any rumour?');
  await openTab(page, 'Timeline');
  await show(page, 'Odds');
  await choice(page, 'Runs').selectOption('10000');
  await expect(listed(page, 'Odds')).toHaveText([/Heavy.*7[2-8]%.* of 10,000/, /Light.*2[2-8]%.* of 10,000/]);
});

test('starting timers are set by hand or loaded from DiceFrame, and are kept', async ({ page }) => {
  await importWorld(page, [entry('Bell', 'bell'), entry('Ship', 'ship'), entry('Gull', 'gull')]);
  await say(page, 'A ship and a gull.');
  await chooseApp(page, 'diceframe');
  await expectActive(page, 'Ship', 'Gull');
  await openTab(page, 'Timeline');
  await choice(page, 'Show').selectOption({ index: 0 });
  await button(page, 'Starting timers').click();
  const dialog = page.getByRole('dialog', { name: 'Starting timers' });

  const old = { 0: { status: 'active', remaining: 3 }, 2: { status: 'delayed', remaining: 3 } };
  await textBox(dialog, 'DiceFrame’s saved timers').fill(JSON.stringify(old));
  await button(dialog, 'Load these timers').click();
  await expect(dialog.getByRole('status')).toContainText('Loaded 1 timer. “Delayed” is dropped for “Gull”');
  await expect(textBox(dialog, 'Bell: sticky')).toHaveValue('3');
  await choice(dialog, 'Add an entry').pressSequentially('shi');
  await page.getByRole('option', { name: 'Ship' }).click();
  await textBox(dialog, 'Ship: cooldown').fill('2');
  await button(dialog, 'Set timers').click();

  await expect(track(page, 'Bell')).toHaveText('Turn 1: Sticky');
  await expect(track(page, 'Ship')).toHaveText('Turn 1: Cooldown');
  await saved(page);
  await page.reload();
  await openTab(page, 'Result');
  await expectActive(page, 'Bell', 'Gull');

  await chooseFromMenu(page, 'Chat actions', 'Duplicate');
  await expect(choice(page, 'Chat').locator('option:checked')).toContainText('(copy)');
  await expectActive(page, 'Bell', 'Gull');
  await chooseFromMenu(page, 'Chat actions', 'New chat');
  await giveName(page, 'Afresh');
  await say(page, 'A ship.');
  await expectActive(page, 'Ship');
});
