import { expect, test as base } from '@playwright/test';
import { MIGRATIONS } from '../src/library/migrations/migrations';
import {
  IMPORTED_ENTRIES,
  inspect,
  launchKillable,
  openDiary,
  previewImport,
  storeDiary,
  watchSnapshots,
  watchWrites,
  writeTo,
} from './support/killable';
import { expectListed, saved } from './support/page';
import { saveState } from './support/storage';

const test = base.extend({
  launch: async ({ launchOptions, baseURL }, use, testInfo) => {
    let last;
    await use(
      async () => (last = await launchKillable(testInfo.outputPath('profile'), { launchOptions, baseURL })),
    );
    await last.context.close();
  },
});

async function survivors(launch) {
  const { page } = await launch();
  await openDiary(page);
  await saved(page);
  return inspect(page);
}

test('killed during edits: all that showed “Saved” is there', async ({ launch }) => {
  const { page, kill } = await launch();
  await storeDiary(page);
  await openDiary(page);
  await page.keyboard.type(' saved');
  await saved(page);
  await page.keyboard.type(' and perhaps this');
  await kill();
  const { diary } = await survivors(launch);
  expect(diary).toMatch(/^Start saved/);
  expect('Start saved and perhaps this').toContain(diary);
});

test('killed during an import: the one that was saved is whole, and the other absent', async ({ launch }) => {
  const { page, kill } = await launch();
  await storeDiary(page);
  await openDiary(page);
  await (await previewImport(page, 'Whole')).click();
  await expectListed(page, IMPORTED_ENTRIES);
  await saved(page);
  const start = await previewImport(page, 'Absent');
  await page.evaluate(watchWrites, ['journal', true]);
  await Promise.all([writeTo(page, 'journal'), start.click()]);
  await expect(saveState(page)).toHaveText('Saving…');
  await kill();
  expect((await survivors(launch)).counts).toEqual({ Diary: 1, Notes: 1, Whole: IMPORTED_ENTRIES });
});

for (const [during, migrations] of [
  ['a snapshot', MIGRATIONS],
  ['the snapshot that stores a migration', MIGRATIONS.slice(0, -1)],
]) {
  test(`killed during ${during}: saving had gone on, and nothing is lost`, async ({ launch }) => {
    const { page, context, kill } = await launch();
    await storeDiary(page, { migrations });
    await watchSnapshots(context, true);
    await Promise.all([writeTo(page, 'chunks'), openDiary(page)]);
    await page.keyboard.type(' meanwhile');
    await saved(page);
    await kill();
    expect(await survivors(launch)).toEqual({ diary: 'Start meanwhile', counts: { Diary: 1, Notes: 1 } });
  });
}
