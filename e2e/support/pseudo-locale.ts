import { readFileSync } from 'node:fs';
import { ACCENTED_VOWELS } from '../../src/locales/pseudo';
import { test as english } from './page';

const FINDERS = ['getByRole', 'getByText', 'getByLabel'];

/** Matches a name whether or not its words are stretched. */
function stretchable(name, exact) {
  const source = name.source ?? name.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
  const loose = source.replace(/[aeiouy]/gi, (vowel) => `[${vowel}${(vowel + '\u0301').normalize()}]+`);
  return name.source
    ? new RegExp(loose, name.flags)
    : exact
      ? new RegExp(`^\\s*${loose}\\s*$`)
      : new RegExp(loose, 'i');
}

/** A page in the pseudo-locale, on which controls are still found by their English names. */
export const test = english.extend({
  locale: 'en-XA',
  page: async ({ page }, use) => {
    const originals = [page, page.locator('html')]
      .map(Object.getPrototypeOf)
      .flatMap((prototype) => FINDERS.map((finder) => [prototype, finder, prototype[finder]]));
    for (const [prototype, finder, find] of originals) {
      prototype[finder] = function (sought, { exact, name, ...options } = {}) {
        if (finder !== 'getByRole') return find.call(this, stretchable(sought, exact));
        return find.call(this, sought, { ...options, name: name && stretchable(name, exact) });
      };
    }
    await use(page);
    for (const [prototype, finder, find] of originals) prototype[finder] = find;
  },
});

/** Where the books and files that the tour shows are written. */
const AUTHORS_TEXTS = [
  'e2e/support/tour.ts',
  'e2e/support/cards.ts',
  'src/ui/sample/saltmere.ts',
  'src/ui/sample/sample.ts',
  'src/analysis/recipes/chance-recipes.ts',
];

/** Names that no language changes, and what `Intl` gives. */
const NAMES =
  `English Lorebench SillyTavern RisuAI Agnai DiceFrame NovelAI Chub JanitorAI Backyard KoboldAI AI Dungeon
  OpenAI JSON CHARX JPEG Markdown Llama Ctrl Alt Shift Enter Esc Tab Home End Delete Backspace and or
  Jan Feb Mar Apr May Jun Jul Aug Sept Oct Nov Dec`.split(/\s+/);

/** The same, of more than one word: keys, the specification's name, versions, macros, problem codes, and React Aria's own translated phrases. */
const PHRASES =
  /Page (Up|Down)|default-user|Character Card V|\bv\d|\{\{.*?\}\}|\([a-z]+(-[a-z]+)+\)|.* to start dragging|^(Drag|Collapse|Expand|Dismiss)\b/g;

/** The strings in those files, without the code round them or the names by which the tour finds controls. */
const authorsText = AUTHORS_TEXTS.map((path) => readFileSync(path, 'utf8'))
  .map((source, at) => (at > 0 ? source : source.match(/\b(file|fill|row)\(.*/g).join('\n')))
  .flatMap((source) => source.match(/'(?:[^'\\\n]|\\.)*'|`[^`]*`/g))
  .join('\n')
  .replaceAll('\\n', '\n')
  .toLowerCase();

/** What is on the page, or is read out. */
export const textsOn = (page) =>
  page.evaluate(() => {
    const found = [document.title];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode())
      if (!walker.currentNode.parentElement.closest('noscript, style, code, [lang=en]'))
        found.push(walker.currentNode.data);
    for (const name of [
      'aria-label',
      'aria-description',
      'aria-valuetext',
      'title',
      'placeholder',
      'alt',
      'label',
    ])
      for (const element of document.querySelectorAll(`[${name}]`)) found.push(element.getAttribute(name));
    return found;
  });

/** Words among those that came from no message. */
export async function escapedTexts(page) {
  const texts = await textsOn(page);
  const isPlain = (word) => !new RegExp(`[${ACCENTED_VOWELS}]`).test(word) && !NAMES.includes(word);
  const runs = texts.flatMap(
    (text) =>
      text
        .replace(PHRASES, '|')
        .replace(/\p{L}+/gu, (word) => (isPlain(word) ? word : '|'))
        .match(/\p{L}+(?: \p{L}+)*/gu) ?? [],
  );
  return [...new Set(runs)].filter(
    (run) => /[aeiouy]/i.test(run) && run.length > 1 && !authorsText.includes(run.toLowerCase()),
  );
}

/** Messages, known by their `letters`, that their box or the window cuts short. What can be scrolled to is not cut. */
export const cutTexts = (page, letters = ACCENTED_VOWELS) =>
  page.evaluate((letters) => {
    const isMessage = (text) => new RegExp(`[${letters}]`, 'u').test(text);
    const cut = [];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    while (walker.nextNode()) {
      const { data, parentElement } = walker.currentNode;
      if (!isMessage(data) || !parentElement.checkVisibility()) continue;
      range.selectNodeContents(walker.currentNode);
      const text = range.getBoundingClientRect();
      for (let box = parentElement; box; box = box.parentElement) {
        const { overflowX, position } = getComputedStyle(box);
        // A box of one pixel holds text for screen readers alone.
        if (/auto|scroll/.test(overflowX) || (overflowX !== 'visible' && box.clientWidth <= 1)) break;
        const { left, right, bottom } = box.getBoundingClientRect();
        const clips = overflowX !== 'visible' || box === document.documentElement || box.matches('button');
        if (clips && (text.left < left - 1 || text.right > right + 1 || text.bottom > bottom + 4))
          cut.push(data);
        if (position === 'fixed') break;
      }
    }
    const ruler = new OffscreenCanvas(1, 1).getContext('2d');
    for (const control of document.querySelectorAll('select, input[placeholder]')) {
      const text = control.selectedOptions?.[0]?.text ?? (control.value ? '' : control.placeholder);
      const { font, paddingLeft, paddingRight } = getComputedStyle(control);
      ruler.font = font;
      const room = control.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
      if (isMessage(text) && control.checkVisibility() && ruler.measureText(text).width > room + 1)
        cut.push(text);
    }
    return [...new Set(cut)];
  }, letters);
