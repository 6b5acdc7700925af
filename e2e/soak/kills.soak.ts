import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from '@playwright/test';
import { seededRandom } from '../../src/library/testing/random-changes';
import {
  IMPORTED_ENTRIES,
  inspect,
  launchKillable,
  openDiary,
  previewImport,
  storeDiary,
  watchSnapshots,
  writeTo,
} from '../support/killable';
import { expectListed, saved } from '../support/page';

const KILLS = 50;

test(`${KILLS} kills at random moments lose nothing that showed “Saved”`, async ({
  launchOptions,
  baseURL,
}, testInfo) => {
  const random = seededRandom(1);
  const launch = () => launchKillable(testInfo.outputPath('profile'), { launchOptions, baseURL });
  let typed = 'Start';
  let savedText = typed;
  const savedImports = new Set();
  const tally = { savedWords: 0, importsTried: 0, killsThatCutTyping: 0 };

  async function typeWord(page, wait) {
    const word = ` w${typed.length}`;
    typed += word;
    await page.keyboard.insertText(word);
    if (!wait) return;
    await saved(page);
    tally.savedWords += typed.slice(savedText.length).split(' ').length - 1;
    savedText = typed;
  }

  async function keepTyping(page) {
    for (;;) await typeWord(page, random() < 0.3);
  }

  /** Each brings the page to where the kill should fall, and gives the work that goes on until it does. */
  const activities = [
    async (page) => ({ withinMs: 3000, work: keepTyping(page) }),
    async (page) => {
      const name = `Import ${++tally.importsTried}`;
      await (await previewImport(page, name)).click({ noWaitAfter: true });
      const work = expectListed(page, IMPORTED_ENTRIES)
        .then(() => saved(page))
        .then(() => savedImports.add(name));
      return { withinMs: 400, work };
    },
    async (page) => {
      await Promise.all([writeTo(page, 'chunks'), typeWord(page, true)]);
      return { withinMs: 20, work: keepTyping(page) };
    },
    async (page) => {
      await typeWord(page, true);
      return { withinMs: 800, work: page.reload() };
    },
  ];

  for (let kills = 0; ; kills++) {
    const { page, context, kill } = await launch();
    if (kills === 0) await storeDiary(page);
    await watchSnapshots(context, false);
    await openDiary(page);
    const { diary, counts } = await inspect(page);
    expect(diary.slice(0, savedText.length)).toBe(savedText);
    expect(typed.slice(0, diary.length)).toBe(diary);
    const imports = Object.keys(counts).filter((name) => name.startsWith('Import'));
    expect(imports).toEqual(expect.arrayContaining([...savedImports]));
    for (const name of imports) expect(counts[name]).toBe(IMPORTED_ENTRIES);
    if (diary !== typed) tally.killsThatCutTyping++;
    console.log(JSON.stringify({ kills, ...tally, importsWhole: imports.length }));
    if (kills === KILLS) return context.close();

    typed = savedText = diary;
    for (const name of imports) savedImports.add(name);
    await openDiary(page);
    const { withinMs, work } = await activities[kills % activities.length](page);
    let killed = false;
    const ended = work.catch((error) => expect(killed, error.message).toBe(true));
    await pause(random() * withinMs);
    killed = true;
    await Promise.all([kill(), ended]);
  }
});
