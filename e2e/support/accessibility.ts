import type { Page } from '@playwright/test';
import axe from 'axe-core';

/** A theme changes only colours, and these are the rules that read them. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** What is behind a dialog is inert, so axe would walk it for nothing. A notice stays in front. */
export async function inFront(page: Page): Promise<string> {
  return (await page.locator('[role=dialog]').count()) > 0 ? '[role=dialog], [role=status]' : 'html';
}

/** Each rule of axe that is broken, with the element that breaks it. */
export async function violations(page: Page, within = 'html', rules?: string[]): Promise<string[]> {
  // Loading it costs more than a run.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(
    async ([include, runOnly]) => {
      const found = await window.axe.run(include, { runOnly, resultTypes: ['violations'] });
      return found.violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
    },
    [within, rules] as const,
  );
}

export async function violationsInBothThemes(page: Page, within = 'html'): Promise<string[]> {
  await page.emulateMedia({ colorScheme: 'dark' });
  const dark = await violations(page, within, COLOUR_RULES);
  await page.emulateMedia({ colorScheme: 'light' });
  return [...dark.map((violation) => `dark theme, ${violation}`), ...(await violations(page, within))];
}
