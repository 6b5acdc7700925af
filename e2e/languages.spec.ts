import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { cardIn, png, row } from './support/cards';
import { file } from './support/files';
import { button, chooseFromMenu, test, textBox } from './support/page';
import { cutTexts, textsOn } from './support/pseudo-locale';

const LANGUAGES = [
  {
    locale: 'zh-CN',
    tag: 'zh-Hans',
    script: 'Han',
    name: '玛伦',
    key: '港口',
    other: '渡船',
    said: '港口远吗',
    lore: '冬天结冰',
  },
  {
    locale: 'ko-KR',
    tag: 'ko',
    script: 'Hangul',
    name: '마렌',
    key: '항구',
    other: '나룻배',
    said: '항구 멀어?',
    lore: '겨울에 언다',
  },
];

const latinWords = (text) => text.match(/[A-Za-z]{2,}/g) ?? [];
const NAMES = latinWords(
  'SillyTavern RisuAI Agnai DiceFrame NovelAI Character Card PNG png Ctrl Alt Shift Llama',
);
/** With no persona, the apps put this name into the prompt in every language. */
const withoutUsersName = (text) => text.replace(/^(\d+ · )?User$/, '');

for (const { locale, tag, script, name, key, other, said, lore } of LANGUAGES) {
  const words = JSON.parse(readFileSync(`src/locales/${tag}.json`, 'utf8'));
  /** Those that the translation itself keeps, such as the names of formats. */
  const kept = new Set([
    ...NAMES,
    ...Object.values(words).flatMap((text) =>
      latinWords(text.replace(/\{\w+(, \w+)*|\b(one|other|true|false) \{|<\/?\w+>/g, '')),
    ),
  ]);

  async function expectTranslated(page, where) {
    const english = (await textsOn(page))
      .map(withoutUsersName)
      .filter((text) => latinWords(text).some((word) => !kept.has(word)));
    expect.soft(english, `${where}: English`).toEqual([]);
    expect.soft(await cutTexts(page, `\\p{sc=${script}}`), `${where}: cut`).toEqual([]);
  }

  test.describe(() => {
    test.use({ locale, viewport: { width: 1280, height: 720 } });
    test(`the main job is done in the browser’s language, until another is chosen: ${tag}`, async ({
      page,
    }) => {
      await expect(page.getByText(words['Open the sample'])).toBeVisible();
      await expect(page.locator('html')).toHaveAttribute('lang', tag);
      await expectTranslated(page, 'first screen');

      const entries = [row(key, [key], key, { id: 1 }), row(other, [other], other, { id: 2 })];
      const data = { name, description: name, first_mes: name, character_book: { name, entries } };
      const picture = png({ ccv3: { spec: 'chara_card_v3', spec_version: '3.0', data } });
      await page
        .getByLabel(words['Import files'], { exact: true })
        .setInputFiles(file(`${name}.png`, picture));
      const preview = page.getByRole('dialog', { name: words['Import preview'] });
      await expect(preview).toContainText(other);
      await expectTranslated(page, 'preview');
      await button(preview, words.Import).click();

      await page.locator('[data-column=title]').getByText(key).click();
      await textBox(page, words.Content).press('ControlOrMeta+a');
      await page.keyboard.insertText(lore);
      await textBox(page, words.Message).fill(said);
      await page.keyboard.press('Enter');
      const active = page.getByRole('list', { name: words['Active entries'] });
      await expect(active.locator('.result-title')).toHaveText([key]);
      await expect(page.getByRole('status', { name: words['Save state'] })).toHaveText(words.Saved);

      const layouts = {
        Write: page.getByRole('tree', { name: words.Outline }),
        Test: active,
        Improve: page.getByRole('tab', { name: words['Before and after'] }),
        Table: page.getByRole('grid', { name: words.Entries }),
      };
      for (const [layout, part] of Object.entries(layouts)) {
        await page
          .getByRole('radiogroup', { name: words.Layout })
          .getByText(words[layout], { exact: true })
          .click();
        await expect(part).toBeVisible();
        await expectTranslated(page, layout);
      }

      await button(page.getByRole('banner'), words.Export).click();
      const started = page.waitForEvent('download');
      const download = page
        .getByRole('dialog')
        .getByRole('button', { name: words.Download, disabled: false });
      await expect(download).toBeVisible();
      await expectTranslated(page, 'export');
      await download.click();
      const exported = cardIn(readFileSync(await (await started).path()), 'ccv3');
      expect(exported.data.character_book.entries[0].content).toBe(lore);

      await chooseFromMenu(page, words.More, words['Language…']);
      await page.getByRole('radio', { name: 'English' }).click();
      await button(page, 'Done').click();
      await expect(button(page, 'Undo')).toBeEnabled();
      await page.reload();
      await expect(textBox(page, 'Content')).toHaveText(lore);
      await expect(page.locator('html')).toHaveAttribute('lang', 'en');
    });
  });
}
