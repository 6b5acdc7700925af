import { cardFile, chatFile, line, userFiles } from '../../src/analysis/testing/user-folders';
import { button } from '../support/page';
import { folderDialog, putUserFiles } from '../support/user-folder';
import { inBrowser, inScratchFolder, withServedPage } from './browser';
import { printHeader, printRow } from './measure';

const [CARDS, CHATS_A_CARD, MESSAGES] = [500, 4, 20];

async function timed(work: () => Promise<void>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** A user folder of 500 cards and 2,000 chats, in the origin's private file system. */
export async function run(): Promise<void> {
  const files = userFiles();
  const chat = chatFile(
    {},
    ...Array.from({ length: MESSAGES }, (_, at) => line('A bell. '.repeat(60), at % 2 === 1)),
  );
  for (let card = 0; card < CARDS; card++) {
    files[`characters/Card ${card}.png`] = cardFile('Sea');
    for (let number = 0; number < CHATS_A_CARD; number++) files[`chats/Card ${card}/${number}.jsonl`] = chat;
  }
  async function measure(page): Promise<void> {
    await putUserFiles(page, files);
    await button(page, 'Import from SillyTavern’s folder…').click();
    const listing = await timed(async () => {
      await button(page, 'Choose the folder').click();
      await folderDialog(page).getByRole('checkbox', { name: 'Card 0' }).waitFor();
    });
    await button(folderDialog(page), 'Import').click();
    await folderDialog(page).waitFor({ state: 'hidden' });
    // The open book is a global one, so the chats of every card are looked at.
    const latest = await timed(async () => {
      await button(page, 'Open my latest chat').click();
      await page.getByRole('list', { name: 'Active entries' }).waitFor();
    });
    printHeader('Cards', 'Chats', 'Listing, ms', 'Newest of all chats, to its scan, ms');
    printRow(CARDS, CARDS * CHATS_A_CARD, listing, latest);
  }
  await withServedPage((address) =>
    inScratchFolder((profile) => inBrowser({ profile, address, probes: '' }, measure)),
  );
}
