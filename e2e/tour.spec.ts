import { expect } from '@playwright/test';
import { inFront, violations, violationsInBothThemes } from './support/accessibility';
import { PHONE } from './support/page';
import { cutTexts, escapedTexts, test } from './support/pseudo-locale';
import { TOUR, walk } from './support/tour';

// Each of these is long.
test.describe.configure({ mode: 'parallel' });

/** Controls that stick out of the screen, other than inside something that is meant to scroll sideways. */
const outOfReach = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('button, input, select, textarea')]
      .filter(
        (control) =>
          control.checkVisibility() &&
          !control.closest('[role=grid], [role=tablist], table, svg, .map-scroller'),
      )
      .filter((control) => control.getBoundingClientRect().right > document.documentElement.clientWidth + 1)
      .map((control) => control.outerHTML.slice(0, 200)),
  );

for (const [leg, stops] of Object.entries(TOUR)) {
  test.describe(() => {
    test.use({ viewport: { width: 1280, height: 720 } });
    test(`a third longer, no text escapes or is cut, and axe finds no violation in either theme: ${leg}`, async ({
      page,
    }) => {
      test.slow();
      await walk(page, stops, async (name) => {
        expect.soft(await escapedTexts(page), `${name}: escaped`).toEqual([]);
        expect.soft(await cutTexts(page), `${name}: cut`).toEqual([]);
        expect.soft(await violationsInBothThemes(page, await inFront(page)), name).toEqual([]);
      });
    });
  });

  test.describe(() => {
    test.use(PHONE);
    test(`a third longer, everything fits a phone, and axe finds no violation there: ${leg}`, async ({
      page,
    }) => {
      test.slow();
      await walk(page, stops, async (name) => {
        expect.soft(await escapedTexts(page), `${name}: escaped`).toEqual([]);
        expect.soft(await cutTexts(page), `${name}: cut`).toEqual([]);
        const broken = await violations(page, await inFront(page));
        expect.soft([...(await outOfReach(page)), ...broken], name).toEqual([]);
      });
    });
  });
}
