import { expect } from '@playwright/test';
import { card, LORE } from './support/cards';
import { confirmImport, dropFiles, file, importFiles } from './support/files';
import { button, choice, chooseFromMenu, giveName, openSample, saved, test, textBox } from './support/page';
import { expectActive, importWorld, messages, say, tester } from './support/tester';

test.use({ sharesPage: true });

const chatAction = (page, action) => chooseFromMenu(page, 'Chat actions', action);
const chosenChat = (page) => choice(page, 'Chat').locator('option:checked');

test('a chat starts from any of a card’s greetings', async ({ page }) => {
  const maren = card();
  maren.data.alternate_greetings = ['The ferry is late.'];
  await importFiles(page, file('maren.json', maren));
  await button(page, 'Start with the greeting').click();
  await expect(messages(page)).toHaveText([/1 · Maren.*Mind the step\./]);
  await chatAction(page, 'New chat from alternate greeting 1');
  await expect(messages(page)).toContainText(['The ferry is late.']);
  await expectActive(page, 'Ferry');
});

test('a pasted transcript becomes the chat, and ERNIE’s rules are checked on request', async ({ page }) => {
  await importWorld(page, LORE);
  await chatAction(page, 'Paste a chat…');
  await textBox(page, 'Text to import').fill('Ann: Where is the ferry?\nMaren: In the harbour.');
  await button(page, 'Preview').click();
  await confirmImport(page);
  await expectActive(page, 'Ferry', 'Harbour');
  await expect(tester(page)).not.toContainText('ERNIE');
  await chatAction(page, 'Check ERNIE’s turn rules');
  await expect(messages(page).last()).toContainText(
    'Message 2 is the last, but the number of messages must be odd.',
  );
  await say(page, 'Thank you.');
  await expect(tester(page)).toContainText('This chat obeys ERNIE’s turn rules.');
});

test('a function call is shown, a broken turn rule is a warning, and the chat still runs', async ({
  page,
}) => {
  await importWorld(page, LORE);
  const call = { name: 'find', arguments: '{"what":"lighthouse"}' };
  const chat = [
    { role: 'user', content: 'Where to?' },
    { role: 'assistant', content: '', function_call: call },
    { role: 'function', name: 'search', content: 'The harbour.' },
  ];
  await importFiles(page, file('ernie.json', { messages: chat }));
  await expect(messages(page).nth(1)).toContainText('Calls find({"what":"lighthouse"})');
  await expect(messages(page).last()).toContainText('Message 3 must be named “find”');
  await expectActive(page, 'Harbour');
  await button(page, 'Edit message 3').click();
  await textBox(page, 'Speaker’s name').fill('find');
  await expect(tester(page)).toContainText('This chat obeys ERNIE’s turn rules.');
});

test('a long SillyTavern chat opens at its end, with few messages in the page and hidden ones unscanned', async ({
  page,
}) => {
  await importWorld(page, LORE);
  const line = (mes, more = {}) => ({ name: 'Ann', is_user: true, mes, ...more });
  const lines = [
    { user_name: 'unused', character_name: 'unused', chat_metadata: {} },
    ...Array.from({ length: 1997 }, (_, place) =>
      line(`Line ${place + 1}. ${'And so on. '.repeat(place % 30)}`),
    ),
    line('The ferry.', { swipes: ['The harbour.', 'The ferry.'], swipe_id: 1 }),
    line('The lighthouse.', { is_system: true }),
    line('The end.'),
  ];
  await dropFiles(tester(page), file('long.jsonl', lines.map((item) => JSON.stringify(item)).join('\n')));
  await confirmImport(page);
  await expectActive(page, 'Ferry');
  await expect(tester(page).getByText('The end.')).toBeInViewport();
  await expect(messages(page).locator('mark')).toHaveText(['ferry']);
  expect(await messages(page).count()).toBeLessThan(30);
  await say(page, 'One more.');
  await expect(tester(page).getByText('One more.')).toBeInViewport();
});

test('chats are made, renamed, duplicated, deleted and kept', async ({ page }) => {
  await openSample(page);
  await chatAction(page, 'New chat');
  await giveName(page, 'At the chapel');
  await say(page, 'I find the chapel.');
  await chatAction(page, 'Duplicate');
  await expect(chosenChat(page)).toHaveText('At the chapel (copy)');
  await chatAction(page, 'Rename…');
  await giveName(page, 'Second try');
  await say(page, 'It is locked.');
  await chatAction(page, 'Delete');
  await expect(choice(page, 'Chat').locator('option')).toHaveText(['Arrival at dusk', 'At the chapel']);
  await button(page.getByRole('banner'), 'Undo').click();
  await expect(chosenChat(page)).toHaveText('Second try');
  await expect(messages(page)).toHaveCount(2);

  await choice(page, 'Chat').selectOption('At the chapel');
  await textBox(page, 'Message').fill('Not sent yet');
  await saved(page);
  await page.reload();
  await expect(chosenChat(page)).toHaveText('At the chapel');
  await expect(textBox(page, 'Message')).toHaveValue('Not sent yet');
  await expect(messages(page)).toHaveCount(1);
});
